package config

// Topology is the section "topology".
type Topology struct {
	Enabled       bool     `json:"enabled" default:"true" doc:"Work out the services and the calls between them."`
	AutoDiscover  bool     `json:"auto_discover" default:"true" doc:"Find subprojects without their being added."`
	AutoDetect    bool     `json:"auto_detect" default:"true" doc:"Read Compose files to find them."`
	Repos         []string `json:"repos" format:"path" doc:"More folders to count as subprojects."`
	ContractGlobs []string `json:"contract_globs" format:"glob" doc:"Globs of contracts whose names do not say that they are, from the root."`
}
