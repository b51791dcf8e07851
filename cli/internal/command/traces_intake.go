package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/trace/trace/server/web"
)

func tracesIntakeCommand(a *app) *cobra.Command {
	var port uint16
	cmd := &cobra.Command{
		Use:   "intake",
		Short: "Take in an application's OpenTelemetry spans, for the get_runtime tools",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			user, err := userSettings()
			if err != nil {
				return err
			}
			if cmd.Flags().Changed("port") {
				user.Runtime.OTLP.Port = int(port)
			}
			return web.ServeIntake(cmd.Context(), a.server, user, func(url string) {
				fmt.Fprintf(cmd.OutOrStdout(), "Taking in spans until Ctrl-C. Start the application with:\n\n"+
					"  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT=%s/v1/traces\n  OTEL_EXPORTER_OTLP_TRACES_HEADERS=Authorization=Bearer%%20$(trace token)\n", url)
			})
		},
	}
	cmd.Flags().Uint16Var(&port, "port", 0, "the port, in place of runtime.otlp.port; 0 picks a free one")
	return cmd
}
