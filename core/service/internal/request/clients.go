package request

import (
	"slices"
	"strings"

	"github.com/trace/trace/core/internal/link"
	"github.com/trace/trace/core/internal/wordlist"
)

// A client describes the calls of one HTTP library. Its lists have spaces between their items.
type client struct {
	// of lists the dotted names that the receiver may resolve to, or the calls that make it.
	of string
	// calls lists the names that send. With none, they are those that start with a verb, such as "get" or "PostAsync", and "request".
	// The name "()" is the call of the receiver itself.
	calls string
	// url is the position of the URL. Where it is not first, the method comes just before it.
	url int
	// methodAfter is set if the method follows the URL, and fluent if other calls may stand between the receiver and this one.
	methodAfter, fluent bool
	confidence          float64
}

const (
	spring = "org.springframework.web."
	apache = "org.apache.http.client.methods."
	hc5    = "org.apache.hc.client5.http.classic.methods."
	ktor   = "io.ktor.client.request"
	dotnet = "System.Net.Http."
)

var scriptClients = table{
	{of: "fetch window.fetch globalThis.fetch node-fetch cross-fetch undici.fetch undici.request Request", calls: "()", confidence: 0.8},
	{of: "axios axios.create ky ky.create ky.extend got got.extend superagent request request-promise needle", confidence: 0.85},
	{of: "axios axios.create ky ky.create ky.extend got got.extend request request-promise $http $.ajax jQuery.ajax", calls: "()", confidence: 0.7},
	{of: "$fetch $fetch.create ofetch.ofetch ofetch.$fetch ofetch.ofetch.create useFetch useLazyFetch swr", calls: "()", confidence: 0.7},
	{of: "useNuxtApp.$api useNuxtApp.$fetch", calls: "()", confidence: 0.75},
	{of: "@angular/common/http.HttpClient @nestjs/axios.HttpService", confidence: 0.85},
	{of: "$http vue.http $ jQuery http https k6/http", confidence: 0.7},
	{of: "XMLHttpRequest", calls: "open", url: 1, confidence: 0.8},
}

var otherClients = table{
	{of: "requests requests.Session requests.session", confidence: 0.85},
	{of: "httpx httpx.Client httpx.AsyncClient", confidence: 0.8},
	{of: "aiohttp aiohttp.ClientSession", confidence: 0.6},
	{of: "urllib.request", calls: "urlopen Request", confidence: 0.7},
	{of: "urllib3 urllib3.PoolManager", calls: "request", url: 1, confidence: 0.7},

	{of: "net/http net/http.Client net/http.DefaultClient", calls: "Get Head Post PostForm", confidence: 0.8},
	{of: "net/http", calls: "NewRequest", url: 1, confidence: 0.8},
	{of: "net/http", calls: "NewRequestWithContext", url: 2, confidence: 0.8},
	{of: "github.com/go-resty/resty resty.dev", fluent: true, confidence: 0.8},

	{of: spring + "client.RestTemplate " + spring + "client.RestOperations", calls: "exchange execute", methodAfter: true, confidence: 0.75},
	{of: spring + "client.RestTemplate " + spring + "client.RestOperations", confidence: 0.75},
	{of: spring + "reactive.function.client.WebClient " + spring + "client.RestClient", calls: "uri", fluent: true, confidence: 0.75},
	{of: "java.net.http.HttpRequest", calls: "uri newBuilder", fluent: true, confidence: 0.75},
	{of: "okhttp3.Request", calls: "url", fluent: true, confidence: 0.75},
	{of: apache + "HttpGet " + apache + "HttpPost " + apache + "HttpPut " + apache + "HttpPatch " + apache + "HttpDelete", calls: "()", confidence: 0.75},
	{of: hc5 + "HttpGet " + hc5 + "HttpPost " + hc5 + "HttpPut " + hc5 + "HttpPatch " + hc5 + "HttpDelete", calls: "()", confidence: 0.75},
	{of: "io.ktor.client.HttpClient " + ktor, confidence: 0.75},

	{of: dotnet + "HttpClient HttpClient " + dotnet + "Json.HttpClientJsonExtensions", confidence: 0.8},
	{of: dotnet + "HttpRequestMessage HttpRequestMessage", calls: "()", url: 1, confidence: 0.8},

	{of: "Illuminate.Support.Facades.Http Http", fluent: true, confidence: 0.85},
	{of: "GuzzleHttp.Client GuzzleHttp.ClientInterface Symfony.Contracts.HttpClient.HttpClientInterface", confidence: 0.6},
	{of: "curl_init", calls: "()", confidence: 0.6},

	{of: "Net.HTTP HTTParty Faraday Faraday.new RestClient HTTP", confidence: 0.7},
	{of: "reqwest reqwest.blocking reqwest.Client reqwest.Client.new reqwest.blocking.Client reqwest.blocking.Client.new awc.Client awc.Client.new awc.Client.default ureq", confidence: 0.8},
	{of: "package:http/http.dart package:dio/dio.dart.Dio", confidence: 0.7},
}

// The confidence in a call of something unknown that looks like a request, and in what is only declared.
const (
	lookalike = 0.5
	annotated = 0.85
	rewritten = 0.7
)

// The names of options.
var (
	urlKeys    = [...]string{"url", "uri", "URL", "requestUri", "endpoint", "path"}
	methodKeys = [...]string{"method", "type", "Method"}
	baseKeys   = [...]string{"baseURL", "baseUrl", "base_url", "base_uri", "prefixUrl", "BaseAddress"}
	// baseCalls give the base as their first argument.
	baseCalls = [...]string{"baseUrl", "SetBaseURL", "rootUri", "create", "new", "ClientSession"}
	// senders are what the project's own clients are likely to call their methods, besides the verbs.
	senders = [...]string{"request", "fetch", "ajax", "http", "$http", "api", "$api", "send", "call"}
	verbs   = [...]string{"GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"}
)

// verbOf returns the method that a name such as "get", "postForObject", "GetAsync", "HttpPut" or "MethodPatch" stands for, or "".
func verbOf(name string) string {
	name = strings.ToUpper(strings.ReplaceAll(name, "_", ""))
	for _, prefix := range [...]string{"HTTP", "METHOD"} {
		name = strings.TrimPrefix(name, prefix)
	}
	const endings = "ASYNC FOROBJECT FORENTITY FORLOCATION JSON FORM RESPONSE MAPPING EXCHANGE FROMJSONASYNC ASJSONASYNC STRINGASYNC STREAMASYNC BYTEARRAYASYNC"
	for _, verb := range verbs {
		if ending, ok := strings.CutPrefix(name, verb); ok && (ending == "" || wordlist.Has(endings, ending)) {
			return verb
		}
	}
	return ""
}

// A table has the clients of some languages.
type table []client

func tableOf(dialect string) table {
	if wordlist.Has(link.ScriptDialects, dialect) {
		return scriptClients
	}
	return otherClients
}

// clientOf returns the library whose call a dotted name is, or nil.
func (clients table) clientOf(receiver, name string) *client {
	whole := strings.TrimPrefix(receiver+"."+name, ".")
	for i := range clients {
		c := &clients[i]
		if c.calls == "()" && wordlist.Has(c.of, whole) {
			return c
		} else if !wordlist.Has(c.calls, name) && (c.calls != "" || verbOf(name) == "" && name != "request") {
			continue
		}
		if wordlist.Has(c.of, receiver) || c.fluent && slices.ContainsFunc(strings.Fields(c.of), func(of string) bool { return strings.HasPrefix(receiver, of+".") }) {
			return c
		}
	}
	return nil
}

// maySend reports whether a call that ends in a name is worth working out.
func (clients table) maySend(name string) bool {
	if verbOf(name) != "" || slices.Contains(senders[:], strings.ToLower(name)) {
		return true
	}
	for i := range clients {
		if c := &clients[i]; name != "" && (wordlist.Has(c.calls, name) || c.calls == "()" && strings.Contains(c.of, name) && (wordlist.Has(c.of, name) || strings.Contains(c.of+" ", "."+name+" "))) {
			return true
		}
	}
	return false
}
