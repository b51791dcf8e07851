package taint

import (
	"strings"
	"unicode"
)

var java = &language{
	self:            "this",
	hints:           "ServletRequest @Request @PathVariable @CookieValue Param(",
	bindsParameters: true,
	shorten: func(name string) string { // A class is known without its package, which an import of "*" hides.
		return name[max(strings.IndexFunc(name, unicode.IsUpper), 0):]
	},
	apis: []api{
		{role: means, is: "HttpServletRequest", names: "ServletRequest WebRequest"},
		{role: means, is: "HttpServletResponse", names: "ServletResponse"},

		{kind: HTTPParam, names: "HttpServletRequest.{getParameter,getParameterValues,getParameterMap,getParameterNames,getQueryString} RequestParam PathVariable QueryParam PathParam"},
		{kind: HTTPParam, class: Redirect | SSRF, names: "HttpServletRequest.{getRequestURI,getPathInfo}"},
		{kind: HTTPBody, names: "HttpServletRequest.{getInputStream,getReader} MultipartFile.getOriginalFilename RequestBody ModelAttribute FormParam"},
		{kind: HTTPHeader, names: "HttpServletRequest.{getHeader,getHeaders} RequestHeader HeaderParam"},
		{kind: Cookie, names: "HttpServletRequest.getCookies WebUtils.getCookie CookieValue CookieParam"},
		{kind: Env, names: "System.getenv"},
		{kind: UserInput, names: "System.in"},

		{role: sink, class: SQL, args: "0", names: "{Statement,Connection}.*.{executeQuery,executeUpdate,execute,addBatch,prepareStatement,prepareCall} " +
			"{,NamedParameter}JdbcTemplate.{query,queryForObject,queryForList,queryForMap,queryForRowSet,update,execute} {EntityManager,Session}.{createQuery,createNativeQuery,createSQLQuery}"},
		{role: sink, class: SQL, args: "0", needs: inSQL, names: "*.{executeQuery,executeUpdate,execute,prepareStatement,query,queryForObject,queryForList,update,createQuery,createNativeQuery}"},
		{role: sink, class: XSS, args: "0+", names: "HttpServletResponse.*.{print,println,printf,write,append}"},
		{role: sink, class: XSS, args: "=", needs: inHTML, names: "<handler>"},
		{role: sink, class: Command, args: "0", fields: "0", names: "Runtime.*.exec ProcessBuilder ProcessBuilder.command"},
		{role: sink, class: Command, args: "0+", fields: anyField, needs: inScript, names: "Runtime.*.exec ProcessBuilder ProcessBuilder.command"},
		{role: sink, class: Code, args: "0", names: "ScriptEngine.eval GroovyShell.{evaluate,parse} {,Spel}ExpressionParser.parseExpression ObjectInputStream XMLDecoder XStream.fromXML {,Initial}Context.lookup"},
		{role: sink, class: Path, args: "0", names: "File{InputStream,OutputStream,Reader,Writer,SystemResource} RandomAccessFile MultipartFile.transferTo FileUtils.{readFileToString,readFileToByteArray,writeStringToFile} " +
			"Files.{readAllBytes,readString,readAllLines,lines,write,writeString,delete,deleteIfExists,newInputStream,newOutputStream,newBufferedReader,newBufferedWriter}"},
		{role: sink, class: Path, args: "this", names: "File.{delete,createNewFile,listFiles}"},
		{role: sink, class: Redirect, args: "0", names: "HttpServletResponse.sendRedirect RedirectView"},
		{role: sink, class: Redirect, args: "1", when: given{"0", "location"}, names: "HttpServletResponse.{setHeader,addHeader}"},
		{role: sink, class: Redirect, args: "= 0", needs: inLocation, names: "<handler> ModelAndView"},
		{role: sink, class: SSRF, args: "this", names: "{URL,URI}.*.{openConnection,openStream}"},
		{role: sink, class: SSRF, args: "0", names: "RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange} HttpRequest.*.{newBuilder,uri} WebClient.*.uri Http{Get,Post} Request.*.url Jsoup.connect"},

		{role: sink, class: Crypto, is: WeakHash, when: given{"0", weakHashes}, names: "MessageDigest.getInstance"},
		{role: sink, class: Crypto, is: WeakHash, names: "DigestUtils.{md5,md5Hex,md5DigestAsHex,sha1,sha1Hex}"},
		{role: sink, class: Crypto, is: WeakCipher, when: given{"0", weakCiphers}, names: "Cipher.getInstance"},

		{role: checks, class: anyClass, names: "Integer.parseInt Long.parseLong UUID.fromString Matcher.find"},
		{role: cleans, class: anyClass, names: "Integer.{parseInt,valueOf} Long.{parseLong,valueOf} Double.parseDouble Boolean.parseBoolean UUID.fromString URLEncoder.encode *.size"},
		{role: cleans, class: XSS, names: "HtmlUtils.htmlEscape StringEscapeUtils.escapeHtml{,4} Encode.forHtml{,Content,Attribute} Jsoup.clean *.encodeForHTML"},
		{role: cleans, class: Path, names: "FilenameUtils.getName File.getName *.getFileName"},
		{role: passes, names: "Optional.{of,ofNullable} Objects.requireNonNull ArrayList"},
		{role: flattens, names: "*.matcher String String.valueOf String{Builder,Buffer} URLDecoder.decode URL URI URI.create Base64.*.decode InputStreamReader BufferedReader ByteArrayInputStream IOUtils.toString ObjectMapper.readValue"},
		{role: joins, names: "File Paths.get Path.of *.resolve"},
		{role: formats, names: "{String,MessageFormat}.format *.formatted"},
		{role: appends, names: "*.append"},
		{role: collects, names: "Arrays.asList List.of"},
	},
}
