package taint

var python = &language{
	hints:           "request.",
	carriers:        "django.http.HttpRequest flask.request",
	bindsParameters: true,
	shorten:         func(name string) string { return name },
	conventions:     []convention{{called: "request", is: "django.http.HttpRequest"}},
	apis: []api{
		{role: means, is: "django.http.HttpRequest", names: "self.request django.*.{HttpRequest,WSGIRequest} rest_framework.request.Request {fastapi,starlette.requests,aiohttp.web}.Request"},
		{role: means, is: "flask.request", names: "quart.request flask.Request"},

		{kind: HTTPParam, names: "flask.request.{args,values,view_args,query_string} django.http.HttpRequest.{GET,query_params,path_params,match_info,query} tornado.*.get_{,query_,body_}argument"},
		{kind: HTTPParam, class: Redirect | SSRF, names: "flask.request.{path,full_path,url} django.http.HttpRequest.{path,path_info}"},
		{kind: HTTPBody, names: "flask.request.{form,json,data,get_json,get_data} flask.request.files.*.filename django.http.HttpRequest.{POST,body,data,json,form}"},
		{kind: HTTPBody, class: anyClass &^ Code, names: "flask.request.files django.http.HttpRequest.FILES"},
		{kind: HTTPHeader, names: "flask.request.{headers,referrer,user_agent} django.http.HttpRequest.headers django.http.HttpRequest.META.{HTTP_REFERER,HTTP_USER_AGENT,HTTP_X_FORWARDED_FOR,QUERY_STRING}"},
		{kind: Cookie, names: "flask.request.cookies django.http.HttpRequest.{COOKIES,cookies}"},
		{kind: Env, names: "os.{environ,getenv}"},
		{kind: UserInput, names: "sys.{argv,stdin} input"},

		{role: sink, class: SQL, args: "0 sql query statement", names: "{sqlite3,psycopg,psycopg2,pymysql,MySQLdb,mysql,pyodbc,asyncpg,aiosqlite,django.db}.*.{execute,executemany,executescript} " +
			"{sqlalchemy,sqlmodel}.*.{text,exec_driver_sql} django.db.*.RawSQL *.objects.raw pandas.read_sql{,_query}"},
		{role: sink, class: SQL, args: "0 sql query", needs: inSQL, names: "*.{execute,executemany,executescript,raw,query,fetch,fetchrow,fetch_all,fetch_one}"},
		{role: sink, class: SQL, args: "where tables", fields: anyField, names: "*.extra"},
		{role: sink, class: XSS, args: "0 content", names: "django.*.{HttpResponse,HttpResponseBadRequest,HttpResponseNotFound,HttpResponseForbidden,mark_safe} " +
			"flask.{make_response,Response,Markup} markupsafe.Markup {fastapi,starlette}.responses.HTMLResponse"},
		{role: sink, class: XSS, args: "=", needs: inHTML, names: "<handler>"},
		{role: sink, class: XSS, args: "=", names: "<flask>"},
		{role: sink, class: Command, args: "0 cmd command", isShell: true, names: "os.{system,popen} subprocess.{getoutput,getstatusoutput} asyncio.*.create_subprocess_shell"},
		{role: sink, class: Command, args: "0 args", isShell: true, when: given{"shell", "true"}, names: "subprocess.{run,call,check_call,check_output,Popen}"},
		{role: sink, class: Command, args: "0 args", fields: "0", spares: afterWord, names: "subprocess.{run,call,check_call,check_output,Popen} os.{execv,execvp,execl,execlp}"},
		{role: sink, class: Command, args: "0 args", fields: anyField, needs: inScript, names: "subprocess.{run,call,check_call,check_output,Popen}"},
		{role: sink, class: Code, args: "0", names: "eval exec {pickle,_pickle,marshal,dill}.{load,loads} yaml.unsafe_load flask.render_template_string {jinja2,django.template}.Template jinja2.*.from_string"},
		{role: sink, class: Code, args: "0", when: given{"1 Loader", "yaml.loader yaml.*.loader yaml.*.unsafeloader"}, names: "yaml.load"},
		{role: sink, class: Path, args: "0 file path", names: "open {io,codecs,os,aiofiles}.open os.{remove,unlink,rmdir,listdir,mkdir,makedirs} shutil.rmtree flask.{send_file,send_from_directory} " +
			"{fastapi,starlette}.responses.FileResponse flask.request.files.*.save"},
		{role: sink, class: Path, args: "0 1", names: "shutil.{copy,copy2,copyfile,move} os.rename"},
		{role: sink, class: Path, args: "this", names: "*.{read_text,read_bytes,write_text,write_bytes} pathlib.*.{open,unlink}"},
		{role: sink, class: Redirect, args: "0 url location", names: "flask.redirect django.*.{redirect,HttpResponseRedirect,HttpResponsePermanentRedirect} {fastapi,starlette}.responses.RedirectResponse"},
		{role: sink, class: SSRF, args: "0 url", names: "{requests,httpx,aiohttp.ClientSession}.*.{get,post,put,patch,delete,head} urllib.request.{urlopen,urlretrieve,Request}"},
		{role: sink, class: SSRF, args: "1 url", names: "{requests,httpx,urllib3}.*.request"},

		{role: sink, class: Crypto, is: WeakHash, unless: given{"usedforsecurity", "false"}, names: "hashlib.{md5,sha1} {Crypto,Cryptodome}.Hash.{MD4,MD5,SHA1}.new cryptography.*.{MD5,SHA1}"},
		{role: sink, class: Crypto, is: WeakHash, when: given{"0", weakHashes}, unless: given{"usedforsecurity", "false"}, names: "hashlib.new"},
		{role: sink, class: Crypto, is: WeakCipher, names: "{Crypto,Cryptodome}.Cipher.{DES,DES3,ARC2,ARC4,Blowfish}.new cryptography.*.{TripleDES,ARC4,Blowfish,ECB}"},
		{role: sink, class: Crypto, is: WeakCipher, when: given{"1 mode", "*.mode_ecb"}, names: "{Crypto,Cryptodome}.Cipher.AES.new"},
		{role: sink, class: Crypto, is: NoVerify, when: given{"verify", "false"}, names: "{requests,httpx}.*.{get,post,put,patch,delete,head,request,Client,AsyncClient}"},

		{role: checks, class: anyClass, names: "int float uuid.UUID ipaddress.ip_address re.search"},
		{role: cleans, class: anyClass, names: "int float bool len uuid.UUID ipaddress.ip_address *.slugify"},
		{role: cleans, class: XSS, names: "{html,markupsafe,flask}.escape django.utils.html.{escape,conditional_escape,format_html} {bleach,nh3}.clean json.dumps"},
		{role: cleans, class: XSS | Redirect | SSRF, names: "urllib.parse.{quote,quote_plus} *.urlencode"},
		{role: cleans, class: Command, names: "shlex.{quote,join} pipes.quote"},
		{role: cleans, class: Path, names: "{os.path,posixpath}.basename werkzeug.*.{secure_filename,safe_join} django.*.safe_join pathlib.*.name"},
		{role: passes, names: "json.loads dict list tuple sorted copy.{copy,deepcopy}"},
		{role: flattens, names: "str bytes repr base64.{b64decode,urlsafe_b64decode} urllib.parse.{unquote,unquote_plus,urlparse,urlsplit,urljoin,parse_qs} " +
			"{os.path,posixpath}.{abspath,normpath,realpath,expanduser,dirname} re.sub shlex.split io.{BytesIO,StringIO} textwrap.dedent"},
		{role: joins, names: "{os.path,posixpath}.join pathlib.{Path,PurePath} *.joinpath"},
		{role: formats, names: "*.format"},
		{role: stores, names: "*.append"},
	},
}
