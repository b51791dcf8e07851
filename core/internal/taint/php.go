package taint

import "strings"

var php = &language{
	self:            "$this",
	hints:           "$_GET $_POST $_REQUEST $_COOKIE $_SERVER $_FILES $request request( php://input",
	carriers:        "Request",
	bindsParameters: true,
	shorten: func(name string) string { // A class is known without its namespace.
		if namespace, rest, ok := strings.Cut(name, "."); ok && (strings.Contains(namespace, `\`) || namespace == "GuzzleHttp") {
			return rest
		}
		return name
	},
	conventions: []convention{{called: "$request", is: "Request"}},
	apis: []api{
		{role: means, is: "Request", names: "ServerRequestInterface FormRequest"},

		{kind: HTTPParam, names: "$_GET $_REQUEST filter_input request {Request,request}.{input,query,get,all,only,string,route,getQueryParams}"},
		{kind: HTTPParam, class: Redirect | SSRF, names: "$_SERVER.{REQUEST_URI,PHP_SELF,QUERY_STRING,PATH_INFO}"},
		{kind: HTTPBody, names: "$_POST $_FILES.*.name Request.{post,request,json,getContent,getParsedBody}"},
		{kind: HTTPBody, when: given{"0", "php://input"}, names: "file_get_contents"},
		{kind: HTTPHeader, names: "$_SERVER.{HTTP_REFERER,HTTP_USER_AGENT,HTTP_X_FORWARDED_FOR} getallheaders Request.{header,headers,getHeaderLine}"},
		{kind: Cookie, names: "$_COOKIE Request.{cookie,cookies,getCookieParams}"},
		{kind: Env, names: "$_ENV getenv"},
		{kind: UserInput, names: "$argv readline"},

		{role: sink, class: SQL, args: "0", names: "mysql_query {PDO,mysqli,SQLite3}.{query,exec,prepare,multi_query,real_query,querySingle} DB.{select,statement,unprepared,raw,insert,update,delete} " +
			"*.{whereRaw,orWhereRaw,selectRaw,orderByRaw,havingRaw,groupByRaw}"},
		{role: sink, class: SQL, args: "1", names: "mysqli_{query,multi_query,real_query,prepare} sqlsrv_query"},
		{role: sink, class: SQL, args: "0 1", names: "pg_query"},
		{role: sink, class: SQL, args: "0", needs: inSQL, names: "*.{query,exec,prepare,executeQuery,executeStatement,createQuery,get_results,get_row,get_var}"},
		{role: sink, class: XSS, args: "= 0+", names: "<echo_statement> <print_intrinsic> <exit_statement> die printf HtmlString"},
		{role: sink, class: XSS, args: "= 0", needs: inHTML, names: "<handler> response Response"},
		{role: sink, class: Command, args: "= 0", isShell: true, names: "system exec shell_exec passthru popen proc_open <shell_command_expression> Process.fromShellCommandline"},
		{role: sink, class: Code, args: "0", names: "eval create_function"},
		{role: sink, class: Code, args: "0", unless: given{"allowed_classes", "*"}, names: "unserialize"},
		{role: sink, class: Path, args: "= 0", names: "<{include,require}{,_once}_expression> file_get_contents file_put_contents fopen readfile file unlink rmdir opendir scandir show_source highlight_file response.{download,file}"},
		{role: sink, class: Path, args: "0 1", names: "copy rename move_uploaded_file"},
		{role: sink, class: Redirect, args: "0", needs: inLocation, names: "header"},
		{role: sink, class: Redirect, args: "0", names: "redirect {redirect,Redirect}.{to,away} RedirectResponse wp_redirect"},
		{role: sink, class: SSRF, args: "0", names: "curl_init fsockopen get_headers {Http,Client}.*.{get,post,put,delete} wp_remote_{get,post}"},
		{role: sink, class: SSRF, args: "2", when: given{"1", "curlopt_url"}, names: "curl_setopt"},
		{role: sink, class: SSRF, args: "1", names: "Client.request"},

		{role: sink, class: Crypto, is: WeakHash, names: "md5 sha1"},
		{role: sink, class: Crypto, is: WeakHash, when: given{"0", weakHashes}, names: "hash"},
		{role: sink, class: Crypto, is: WeakCipher, when: given{"1", weakCiphers}, names: "openssl_encrypt"},
		{role: sink, class: Crypto, is: WeakCipher, names: "mcrypt_encrypt"},

		{role: cleans, class: anyClass, names: "intval floatval boolval absint count strlen md5 sha1 hash bin2hex base64_encode"},
		{role: cleans, class: anyClass, when: given{"1 2", "filter_validate_* filter_sanitize_*"}, names: "filter_var filter_input"},
		{role: cleans, class: anyClass, names: "urlencode rawurlencode http_build_query"},
		{role: cleans, class: XSS, names: "htmlspecialchars htmlentities strip_tags json_encode e esc_{html,attr,url}"},
		{role: cleans, class: SQL, needs: needsQuotes, names: "mysqli_real_escape_string mysql_real_escape_string pg_escape_string addslashes esc_sql *.{real_escape_string,escapeString}"},
		{role: cleans, class: SQL, names: "pg_escape_literal *.quote"},
		{role: cleans, class: Command, names: "escapeshellarg escapeshellcmd"},
		{role: cleans, class: Path, names: "basename"},
		{role: passes, names: "json_decode array_{merge,values,filter,unique,pop,shift} reset end"},
		{role: flattens, names: "trim ltrim rtrim strtolower strtoupper ucfirst ucwords substr mb_substr stripslashes urldecode rawurldecode base64_decode html_entity_decode htmlspecialchars_decode " +
			"strval nl2br implode join explode realpath dirname parse_url filter_var str_replace str_ireplace preg_replace"},
		{role: formats, names: "sprintf"},
		{role: checks, class: anyClass, names: "is_numeric is_int ctype_{digit,alnum,alpha,xdigit} preg_match filter_var"},
		{role: checks, class: Path | Redirect | SSRF, names: "str_starts_with strncmp"},
		{role: looksUp, names: "in_array array_key_exists str_contains strpos"},
	},
}
