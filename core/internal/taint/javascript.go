package taint

import "strings"

var javascript = &language{
	self:     "this",
	hints:    "req. req) req, request. ctx. location. .URL .referrer searchParams",
	carriers: "express.Request express.Response koa.Context",
	shorten: func(name string) string {
		return strings.Replace(strings.TrimPrefix(name, "node:"), "fs/promises", "fs.promises", 1)
	},
	conventions: []convention{
		{called: "req request _req _request _", next: "res resp response reply", is: "express.Request", nextIs: "express.Response"},
		{called: "req", is: "express.Request"},
		{called: "res", is: "express.Response"},
		{called: "ctx", is: "koa.Context"},
	},
	apis: []api{
		{role: means, is: "express.Request", names: "fastify.FastifyRequest next.NextApiRequest next/server.NextRequest {http,https}.IncomingMessage koa.Context.request @vercel/node.VercelRequest"},
		{role: means, is: "express.Response", names: "fastify.FastifyReply next.NextApiResponse {http,https}.ServerResponse koa.Context.response @vercel/node.VercelResponse"},
		{role: means, is: "Location", names: "location window.location document.location Window.location Document.location"},

		{kind: HTTPParam, names: "{express.Request,koa.Context}.{query,params,param,querystring} express.Request.nextUrl.searchParams hono.Context.*.{query,param} @nestjs/common.{Query,Param}"},
		{kind: HTTPParam, class: Redirect | SSRF, names: "express.Request.{url,originalUrl,path} koa.Context.{url,path}"},
		{kind: HTTPBody, names: "express.Request.{body,json,text,formData} express.Request.*.originalname express.Request.files.*.name hono.Context.req.{json,text,parseBody} @nestjs/common.Body"},
		{kind: HTTPBody, class: anyClass &^ Code, names: "express.Request.files"},
		{kind: HTTPHeader, names: "{express.Request,koa.Context}.{headers,header} express.Request.get @nestjs/common.Headers"},
		{kind: Cookie, names: "express.Request.cookies koa.Context.cookies.get"},
		{kind: Browser, class: SSRF, names: "Location.{hash,search} {Document,document}.referrer {react-router,react-router-dom,next/navigation}.useSearchParams"},
		{kind: Browser, class: Redirect | SSRF, names: "Location.href {Document,document}.{URL,documentURI}"},
		{kind: Env, names: "process.env *.Process.env"},
		{kind: UserInput, names: "process.argv *.Process.argv"},

		{role: sink, class: SQL, args: "0", fields: "text sql", names: "{pg,mysql,mysql2,mysql2/promise,mssql,sequelize,typeorm,oracledb}.*.{query,execute} " +
			"{sqlite3,better-sqlite3}.*.{run,all,each,exec,prepare} sequelize.*.literal {knex,drizzle-orm}.*.raw *.{whereRaw,orderByRaw,havingRaw,joinRaw,$queryRawUnsafe,$executeRawUnsafe}"},
		{role: sink, class: SQL, args: "0", fields: "text sql", needs: inSQL, names: "*.{query,execute,raw,run,all,get,each,exec,prepare,any,one,none,many,unsafe}"},
		{role: sink, class: XSS, args: "0", names: "express.Response.*.{send,write,end} {Document,document}.{write,writeln} *.{bypassSecurityTrustHtml,createContextualFragment} jquery.*.html $.html"},
		{role: sink, class: XSS, args: "1", names: "*.insertAdjacentHTML"},
		{role: sink, class: XSS, args: "=", names: "*.{innerHTML,outerHTML} :__html"},
		{role: sink, class: XSS, args: "= 0", needs: inHTML, names: "koa.Context.body *.html"},
		{role: sink, class: Command, args: "0", isShell: true, names: "child_process.{exec,execSync} shelljs.exec execa.{execaCommand,execaCommandSync,command}"},
		{role: sink, class: Command, args: "0", names: "child_process.{spawn,spawnSync,execFile,execFileSync,fork}"},
		{role: sink, class: Command, args: "1", fields: "1 2", when: given{"0", "sh bash */sh */bash zsh cmd cmd.exe powershell"}, names: "child_process.{spawn,spawnSync,execFile,execFileSync}"},
		{role: sink, class: Command, args: "1", fields: anyField, when: given{"shell", "true /* bash sh"}, names: "child_process.{spawn,spawnSync,execFile,execFileSync}"},
		{role: sink, class: Code, args: "0", names: "eval vm.{runInContext,runInNewContext,runInThisContext,Script} node-serialize.unserialize mathjs.eval {ejs,pug}.{render,compile} handlebars.compile nunjucks.renderString"},
		{role: sink, class: Code, args: "0+", names: "Function"},
		{role: sink, class: Code, args: "=", names: ":$where"},
		{role: sink, class: Path, args: "0", names: "{fs,fs.promises,fs-extra}.{readFile,writeFile,appendFile,unlink,rm,rmdir,readdir,open,mkdir}{,Sync} {fs,fs-extra}.create{Read,Write}Stream"},
		{role: sink, class: Path, args: "0 1", names: "{fs,fs.promises,fs-extra}.{rename,copyFile}{,Sync}"},
		{role: sink, class: Path, args: "0", unless: given{"root", "*"}, names: "express.Response.*.{sendFile,download}"},
		{role: sink, class: Redirect, args: "0 1", names: "{express.Response,koa.Context}.*.{redirect,location}"},
		{role: sink, class: Redirect, args: "1", when: given{"0", "location"}, names: "express.Response.*.{setHeader,set,header}"},
		{role: sink, class: Redirect, args: "1", fields: "Location location", names: "express.Response.writeHead"},
		{role: sink, class: Redirect, args: "0 =", names: "Location Location.{href,assign,replace} next/navigation.redirect next/server.NextResponse.redirect"},
		{role: sink, class: SSRF, args: "0", fields: "url uri baseURL host hostname", names: "fetch node-fetch undici.{fetch,request} {http,https}.{get,request} " +
			"{axios,got,needle,request,superagent}{,.get,.post,.put,.patch,.delete,.head,.request}"},

		{role: sink, class: Crypto, is: WeakHash, when: given{"0", weakHashes}, names: "crypto.{createHash,hash}"},
		{role: sink, class: Crypto, is: WeakHash, names: "md5 sha1 crypto-js.{MD5,SHA1}"},
		{role: sink, class: Crypto, is: WeakCipher, when: given{"0", weakCiphers}, names: "crypto.createCipher{,iv}"},
		{role: sink, class: Crypto, is: WeakCipher, names: "crypto-js.{DES,TripleDES,RC4}.encrypt"},
		{role: sink, class: Crypto, is: NoVerify, when: given{"=", "false"}, names: ":rejectUnauthorized"},

		{role: cleans, class: anyClass, names: "Number parseInt parseFloat Boolean BigInt Number.{parseInt,parseFloat} Math.{floor,round,ceil,abs,min,max}"},
		{role: cleans, class: anyClass &^ SQL, names: "encodeURIComponent"},
		{role: cleans, class: XSS, names: "escape-html he.{encode,escape} {lodash,validator}.escape {dompurify,isomorphic-dompurify}.sanitize sanitize-html xss encodeURI"},
		{role: cleans, class: SQL, names: "{mysql,mysql2,sqlstring,sequelize}.*.{escape,escapeId} pg.*.{escapeLiteral,escapeIdentifier}"},
		{role: cleans, class: Command, names: "shell-quote.quote shell-escape"},
		{role: cleans, class: Path, names: "path.*.basename sanitize-filename"},
		{role: passes, names: "JSON.parse Object.{assign,values,entries,fromEntries} Array.from Promise.resolve structuredClone"},
		{role: flattens, names: "String decodeURI decodeURIComponent unescape atob Buffer.{from,concat} JSON.stringify URL URLSearchParams url.{parse,URL} {querystring,qs}.parse path.*.{normalize,dirname} marked{,.marked,.parse}"},
		{role: joins, names: "path.*.{join,resolve}"},
		{role: formats, names: "util.format"},
		{role: wraps, names: "util.promisify"},
		{role: checks, class: anyClass, names: "isNaN"},
	},
}
