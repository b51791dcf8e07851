package taint

import (
	"strings"

	"golang.org/x/mod/module"
)

var golang = &language{
	statuses: "err ok _",
	shorten: func(name string) string { // A package is known without its owner and its major version.
		slash := strings.LastIndexByte(name, '/') + 1
		dot := strings.IndexByte(name[slash:], '.')
		if host, _, _ := strings.Cut(name[:slash], "/"); dot < 0 || !strings.Contains(host, ".") {
			return name
		}
		path, _, _ := module.SplitPathVersion(name[:slash+dot])
		return path[strings.LastIndexByte(path, '/')+1:] + name[slash+dot:]
	},
	apis: []api{
		{role: means, is: "net/http.Request", names: "{gin,echo}.Context.Request"},
		{role: means, is: "net/http.ResponseWriter", names: "gin.Context.Writer echo.Context.Response"},

		{kind: HTTPParam, names: "net/http.Request.{FormValue,Form,PathValue} net/http.Request.URL.{Query,RawQuery} mux.Vars chi.URLParam httprouter.Params.ByName " +
			"gin.Context.{Query,DefaultQuery,GetQuery,QueryArray,Param} echo.Context.{QueryParam,Param,FormValue} fiber.Ctx.{Query,Params,FormValue}"},
		{kind: HTTPParam, class: Redirect | SSRF | Path, names: "net/http.Request.URL.Path net/http.Request.RequestURI"}, // Routers clean it.
		{kind: HTTPBody, names: "net/http.Request.{Body,PostFormValue,PostForm} mime/multipart.FileHeader.Filename gin.Context.{PostForm,DefaultPostForm,GetRawData} fiber.Ctx.Body"},
		{kind: HTTPBody, args: "0", names: "gin.Context.{,Should}Bind{,JSON,Query,Uri} echo.Context.Bind fiber.Ctx.{BodyParser,QueryParser}"},
		{kind: HTTPHeader, names: "net/http.Request.{Header,Referer,UserAgent} gin.Context.GetHeader"},
		{kind: Cookie, names: "net/http.Request.{Cookie,Cookies} {gin,echo}.Context.Cookie fiber.Ctx.Cookies"},
		{kind: Env, names: "os.{Getenv,LookupEnv}"},
		{kind: UserInput, names: "os.{Args,Stdin} flag.{Arg,Args}"},

		{role: sink, class: SQL, args: "0", names: "{database/sql,sqlx}.{DB,Tx}.{Query,QueryRow,Exec,Prepare,Queryx,QueryRowx,MustExec} gorm.DB.*.{Raw,Exec,Order,Group,Having,Joins}"},
		{role: sink, class: SQL, args: "0", needs: inText, names: "gorm.DB.*.{Where,Or,Not,Select}"},
		{role: sink, class: SQL, args: "1", names: "{database/sql,sqlx}.{DB,Tx,Conn}.{Query,QueryRow,Exec,Prepare}Context sqlx.{DB,Tx}.{Get,Select} {pgx,pgxpool}.*.{Query,QueryRow,Exec}"},
		{role: sink, class: SQL, args: "0", needs: inSQL, names: "*.{Query,QueryRow,Exec,Prepare,Raw}"},
		{role: sink, class: SQL, args: "1", needs: inSQL, names: "*.{Query,QueryRow,Exec,Prepare}Context"},
		{role: sink, class: XSS, args: "0", names: "net/http.ResponseWriter.{Write,WriteString} html/template.{HTML,JS,HTMLAttr}"},
		{role: sink, class: XSS, args: "1+", when: given{"0", "net/http.responsewriter"}, names: "fmt.{Fprint,Fprintln} io.WriteString"},
		{role: sink, class: XSS, args: "=", when: given{"0", "net/http.responsewriter"}, names: "fmt.Fprintf"},
		{role: sink, class: XSS, args: "1", names: "echo.Context.HTML"},
		{role: sink, class: Command, args: "0", names: "os/exec.Command os.StartProcess syscall.Exec"},
		{role: sink, class: Command, args: "1", names: "os/exec.CommandContext"},
		{role: sink, class: Command, args: "1+", fields: anyField, needs: inScript, names: "os/exec.Command{,Context}"},
		{role: sink, class: Code, args: "0", names: "{text,html}/template.Template.Parse"},
		{role: sink, class: Path, args: "0", names: "os.{Open,OpenFile,Create,ReadFile,WriteFile,Remove,RemoveAll,ReadDir,Mkdir,MkdirAll} io/ioutil.{ReadFile,WriteFile,ReadDir} {gin,echo}.Context.File fiber.Ctx.SendFile"},
		{role: sink, class: Path, args: "2", names: "net/http.ServeFile"},
		{role: sink, class: Redirect, args: "2", names: "net/http.Redirect"},
		{role: sink, class: Redirect, args: "1", names: "{gin,echo}.Context.Redirect"},
		{role: sink, class: Redirect, args: "0", names: "fiber.Ctx.Redirect"},
		{role: sink, class: Redirect, args: "1", when: given{"0", "location"}, names: "net/http.Header.Set"},
		{role: sink, class: SSRF, args: "0", names: "net/http{,.Client}.{Get,Post,PostForm,Head}"},
		{role: sink, class: SSRF, args: "1", names: "net/http.NewRequest net.{Dial,DialTimeout}"},
		{role: sink, class: SSRF, args: "2", names: "net/http.NewRequestWithContext"},

		{role: sink, class: Crypto, is: WeakHash, names: "crypto/{md5,sha1}.{New,Sum} md4.New"},
		{role: sink, class: Crypto, is: WeakCipher, names: "crypto/des.{NewCipher,NewTripleDESCipher} {crypto/rc4,blowfish}.NewCipher"},
		{role: sink, class: Crypto, is: NoVerify, when: given{"=", "true"}, names: ":InsecureSkipVerify"},

		{role: checks, class: anyClass, names: "strconv.{Atoi,ParseInt,ParseUint,ParseFloat} uuid.Parse net.ParseIP"},
		{role: checks, class: Path, names: "path/filepath.IsLocal io/fs.ValidPath"},
		{role: cleans, class: anyClass, names: "strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool} uuid.Parse net.ParseIP net/url.{QueryEscape,PathEscape} net/url.Values.Encode"},
		{role: cleans, class: XSS, names: "html.EscapeString {html,text}/template.{HTMLEscapeString,JSEscapeString} encoding/json.Marshal bluemonday.*.Sanitize"},
		{role: cleans, class: SQL, names: "pq.{QuoteIdentifier,QuoteLiteral}"},
		{role: cleans, class: Path, names: "{path,path/filepath}.Base filepath-securejoin.SecureJoin"},
		{role: passes, names: "string []byte append"},
		{role: flattens, names: "fmt.{Sprint,Sprintln} {strings,bytes}.{ToLower,ToUpper,TrimSpace,Trim,TrimLeft,TrimRight,TrimPrefix,TrimSuffix,Replace,ReplaceAll,Split,SplitN,Fields,Cut,CutPrefix,Join,NewReader} " +
			"{io,io/ioutil}.ReadAll regexp.MustCompile regexp.Regexp.ReplaceAllString io.LimitReader net/http.MaxBytesReader net/url.{Parse,QueryUnescape,PathUnescape} {path,path/filepath}.{Clean,Abs,Dir,FromSlash} encoding/{json,xml}.NewDecoder encoding/base64.Encoding.DecodeString"},
		{role: joins, names: "{path,path/filepath}.Join net/url.JoinPath"},
		{role: formats, names: "fmt.Sprintf"},
		{role: formats, args: "1+", names: "fmt.Fprintf"},
		{role: appends, names: "{strings.Builder,bytes.Buffer}.{WriteString,Write}"},
		{role: decodes, names: "encoding/{json,xml}.{Unmarshal,Decoder.Decode}"},
	},
}
