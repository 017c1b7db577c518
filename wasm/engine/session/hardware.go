package session

import (
	"errors"

	"fogpath/core/engine"
	"fogpath/core/formats"
	"fogpath/core/scenario"
)

func init() {
	register("hardware", describeHardware)
	register("swap", swapHardware)
	register("profile", profile)
}

type hardwareReply struct {
	Presets []scenario.Preset `json:"presets"`
	// Preset is the scenario's, or empty if its hardware is written out.
	Preset string `json:"preset"`
}

func describeHardware(c *call, _ struct{}) (hardwareReply, error) {
	reply := hardwareReply{Presets: scenario.Presets()}
	if s, err := c.readable(); err == nil && s.Platform != nil {
		reply.Preset = s.Platform.Preset
	} else if err == nil {
		reply.Preset = scenario.DefaultPreset
	}
	return reply, nil
}

// swapParams gives the new hardware as a preset, a file or a number of processors.
type swapParams struct {
	Preset     string
	File       *attachedFile
	Processors int
	Adapt      bool
}

type swapReply struct {
	opened
	// Stranded says why the text is as it was. With Adapt the swap would go ahead.
	Stranded string `json:"stranded,omitempty"`
}

func swapHardware(c *call, params swapParams) (swapReply, error) {
	s, err := c.readable()
	if err != nil {
		return swapReply{}, errors.New(unreadable)
	}
	platform, err := params.platform(c, s)
	if err != nil {
		return swapReply{}, err
	}
	swapped, notes, err := engine.SwapPlatform(s, platform, params.Adapt)
	if stranded, is := errors.AsType[*engine.Stranded](err); is {
		return swapReply{opened{Text: c.text}, stranded.Error()}, nil
	}
	if err == nil {
		_, err = swapped.Compile()
	}
	if err != nil {
		return swapReply{}, err
	}
	return swapReply{opened: opened{Text: string(scenario.Format(swapped)), Notes: notes}}, nil
}

func (params swapParams) platform(c *call, s *scenario.Scenario) (*scenario.Platform, error) {
	switch {
	case params.Preset != "":
		return &scenario.Platform{Preset: params.Preset}, nil
	case params.File == nil:
		return engine.Processors(s, params.Processors)
	}
	imported, err := formats.Import(c.file(*params.File))
	if err != nil {
		return nil, err
	}
	if imported.Scenario.Platform == nil {
		return nil, errors.New("the file holds no hardware; to open its workflow, use Import")
	}
	return imported.Scenario.Platform, nil
}

// profile is the hardware on its own, written out.
func profile(c *call, _ struct{}) (opened, error) {
	s, err := c.readable()
	if err != nil {
		return opened{}, err
	}
	hardware, err := s.Platform.WrittenOut()
	if err != nil {
		return opened{}, err
	}
	return written(hardware), nil
}
