package scene

import "fogpath/core/model"

// Choice is the workflow that the user follows and the site that they have
// opened. The zero value has neither, and one that a view lacks is ignored.
type Choice struct {
	// Each is an index plus one.
	workflow, site int
}

// Chosen is the workflow, or model.None.
func (c *Choice) Chosen() int { return c.workflow - 1 }

// Choose follows a workflow, or with model.None no longer.
func (c *Choice) Choose(workflow int) { c.workflow = max(model.None, workflow) + 1 }

// Click chooses a workflow, or opens or closes a site. A click on nothing dismisses.
func (c *Choice) Click(target Target) {
	switch {
	case target.Kind == WorkflowTarget:
		c.Choose(target.Index)
	case target.Kind == SiteTarget && c.site != target.Index+1:
		c.site = target.Index + 1
	case target.Kind == SiteTarget || target.Kind == Nothing:
		c.Dismiss()
	}
}

// OpenNext opens the site after the open one, or with -1 before it, of so many, and returns it.
func (c *Choice) OpenNext(direction, sites int) int {
	if c.site == 0 && direction < 0 {
		c.site = 1
	}
	c.site = (c.site-1+direction+sites)%sites + 1
	return c.site - 1
}

// Dismiss closes the site or else lets go of the workflow, and reports whether there was either.
func (c *Choice) Dismiss() bool {
	had := *c != Choice{}
	if c.site == 0 {
		c.workflow = 0
	}
	c.site = 0
	return had
}
