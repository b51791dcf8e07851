package command

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server"
	"github.com/trace/trace/server/config"
)

func consentCommand(*app) *cobra.Command {
	return group("consent", "Choose the hosts that code may be sent to, for a model that runs there",
		changeConsent("grant", "Allow a host, or that of a provider", true),
		changeConsent("revoke", "Take that back, also from sessions that are running", false),
		&cobra.Command{
			Use: "list", Short: "Print the hosts that are allowed", Args: cobra.NoArgs,
			RunE: func(cmd *cobra.Command, _ []string) error {
				user, _ := quietSettings() // Only the data folder matters.
				hosts, err := user.ConsentedHosts()
				fmt.Fprint(cmd.OutOrStdout(), columns(hosts))
				return err
			},
		})
}

func changeConsent(verb, short string, given bool) *cobra.Command {
	return &cobra.Command{
		Use: verb + " PROVIDER|HOST", Short: short, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, words []string) error {
			user, _ := quietSettings()
			host, err := hostNamed(&user.Settings, words[0])
			if err != nil {
				return err
			}
			outcome := "Code and conversations, without their secrets, may now go to " + host
			if hosts, _ := user.ConsentedHosts(); !given && !slices.Contains(hosts, host) {
				return fmt.Errorf("%s was not allowed; `trace consent list` prints those that are", host)
			} else if !given {
				outcome = "Nothing more goes to " + host
			}
			if err := user.SetConsent(host, given); err != nil {
				return err
			}
			_, err = fmt.Fprintln(cmd.OutOrStdout(), outcome)
			return err
		},
	}
}

// hostNamed takes a provider, a host or an address.
func hostNamed(s *config.Settings, name string) (string, error) {
	host, err := server.HostOfProvider(s, name)
	switch {
	case err == nil && host == "":
		return "", fmt.Errorf("%s runs on this machine, and needs no consent", name)
	case err == nil || name == "azure":
		return host, err
	case !strings.Contains(name, "://"):
		name = "//" + name
	}
	address, err := url.Parse(name)
	if err != nil || address.Hostname() == "" {
		return "", fmt.Errorf("%q is neither a provider nor a host", strings.TrimPrefix(name, "//"))
	}
	return strings.ToLower(address.Hostname()), nil
}
