package config

// Frameworks is the section "frameworks".
type Frameworks struct {
	Laravel Laravel `json:"laravel" doc:"Asking a Laravel application for the routes that its source does not show."`
}

// Laravel is the section "frameworks.laravel".
type Laravel struct {
	Artisan             Artisan `json:"artisan" doc:"Its console, which runs only in a project that you trust."`
	GracefulDegradation bool    `json:"graceful_degradation" default:"true" doc:"If artisan fails, answer from the source with a warning, rather than with an error."`
}

// Artisan is the section "frameworks.laravel.artisan".
type Artisan struct {
	Enabled   bool `json:"enabled" default:"true" doc:"Run php artisan route:list when no route in the source fits a request."`
	TimeoutMS int  `json:"timeout" default:"10000" min:"1" max:"120000" doc:"How many milliseconds it may take."`
}
