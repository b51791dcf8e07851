package config

import "path/filepath"

// consentFile maps each host that code may be sent to, to the time since when. trace-mcp's consent.json names no hosts, and is not read.
func (s *Settings) consentFile() string { return filepath.Join(s.DataDir, "consented.json") }

// ConsentedHosts returns those that the user lets models' input go to, sorted. It reads the file anew, so a revocation holds at once.
func (s *Settings) ConsentedHosts() ([]string, error) { return s.granted(s.consentFile(), "hosts") }

// SetConsent records whether code may be sent to a host.
func (s *Settings) SetConsent(host string, given bool) error {
	return s.grant(s.consentFile(), "hosts", host, given)
}
