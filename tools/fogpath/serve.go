package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/spf13/cobra"
)

const defaultPort = 8080

func serveCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "serve [DIR]", Short: "Serve the playground on this computer", Args: cobra.MaximumNArgs(1),
		Long: "Serve the playground on this computer only. DIR is the built site; by default, the\nfolder \"site\" beside this program.",
	}
	port := command.Flags().Int("port", defaultPort, "listen on port `N`; 0 takes any free one")
	command.RunE = func(_ *cobra.Command, args []string) error {
		site, err := siteFolder(args)
		if err != nil {
			return err
		}
		listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", *port))
		if errors.Is(err, syscall.EADDRINUSE) && !command.Flags().Changed("port") {
			listener, err = net.Listen("tcp", "127.0.0.1:0")
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(command.OutOrStdout(), "Fogpath is at http://%s/\n", listener.Addr())
		server := http.Server{Handler: http.FileServer(http.Dir(site)), ReadHeaderTimeout: 10 * time.Second}
		return server.Serve(listener)
	}
	return command
}

func siteFolder(args []string) (string, error) {
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	site := filepath.Join(filepath.Dir(program), "site")
	if len(args) == 1 {
		site = args[0]
	}
	if _, err := os.Stat(filepath.Join(site, "index.html")); err != nil {
		return "", fmt.Errorf("%s holds no built site: give the folder that ./build.sh wrote, or the unpacked zip", site)
	}
	return site, nil
}
