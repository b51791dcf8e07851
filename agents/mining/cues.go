package mining

import "sync"

// A cue is a way of putting a decision. The patterns see a sentence in lower case, with "code" for each code span.
type cue struct {
	kind string
	// confidence is that of a bare statement.
	confidence float64
	// byUser cues count only when a person says them: from a model, an imperative is advice.
	byUser  bool
	pattern phrase
}

// The confidence of cues. A reason lifts a likely one past review, and a doubtful one never.
const (
	sure     = 0.8
	likely   = 0.68
	doubtful = 0.5
)

const (
	we      = `(?:i|we)(?:'ve|'ll|'re|'m| have| will| are| am)?(?: (?:also|therefore|now|just|finally|ultimately|deliberately|intentionally|then))?`
	instead = `(?:instead of|rather than|in favou?r of|as opposed to|in place of)`
	reason  = `(?:because|since|so that|as it|as they|given that|due to|to avoid|to prevent|to keep|otherwise|which (?:avoids|keeps|lets|means|gives|makes|prevents|removes)|so (?:we|it|the|a|that|they|there|no|callers|each))`
	trouble = `(?:bug|issue|problem|failures?|crash(?:es)?|errors?|leak|flak(?:e|iness)|regression|deadlock|hang|timeouts?|race|slowdown|slowness|outage|spikes?|corruption|mismatch|duplicates?|\d\d\ds?)`
	failed  = `(?:fail(?:s|ed|ing)|crash(?:es|ed|ing)|br(?:oke|eaks|eaking)|hung|hangs|hanging|panic(?:s|ked)|leak(?:s|ed|ing)|tim(?:ed|es|ing) out|flak(?:y|ed|es)|deadlock(?:s|ed)|threw|throws|slow|wrong|stale|empty|missing|twice|dropped|lost)`
)

// cues has the strongest first.
var cues = sync.OnceValue(func() []cue {
	return []cue{
		{RootCause, sure, false, saying(`root cause(?: \S+){0,8}? (?:is|was|turned out)`, `root cause:`, `(?:culprit|underlying (?:cause|problem|issue)|(?:real|actual) (?:cause|problem|issue|bug))(?: here)?(?: is| was|:)`,
			trouble+`(?: \S+){0,8}? (?:caused by|stem(?:s|med) from|c[ao]mes? (?:down to|from)|(?:was|were|is|are) due to|traces? back to|boil(?:s|ed) down to)`,
			`the (?:bug|cause) (?:is|was)`, `the (?:issue|problem) (?:is|was) that`, `(?:traced|tracked) (?:\S+ ){1,6}(?:back |down )?to`, `(?:happen(?:s|ed|ing)|occur(?:s|red|ring)) because`)},
		{Convention, sure, false, saying(`from now on`, `going forward`, `from here on`, `henceforth`, `(?:the|our|new|house|team) (?:rule|convention|policy)(?: \S+){0,4}? is`, `^(?:rule|convention|policy):`, `by convention`, `as a rule`, `standardi[sz](?:e|ed|ing) on`)},
		{Architecture, sure, false, saying(`(?:`+we+`|team(?: has)?) (?:decided|agreed|settled|opted|chose|chosen|landed on|ruled out|rejected)`, `^(?:decided|settled on|opted|chose|agreed (?:to|on|that))`,
			`^(?:final |design |architecture )?decision:`, `(?:the|our|final) decision (?:is|was)`, we+` (?:going|go|went|gone|sticking|stick|staying) with`, `^(?:going|went|sticking) with`, `let's (?:go|stick) with`)},
		{Tradeoff, sure, false, saying(`trade-?offs?(?: here| we accept)?(?: is| was|:)`, `(?:acceptable|deliberate|accepted|conscious) trade-?off`, we+` (?:accept|accepted|accepting|trade|traded|trading)`)},
		{Discovery, sure, false, saying(`turn(?:s|ed) out`, `(?:discovered|learned|learnt|found out) that`, `^(?:gotcha|til|lesson learned):?`)},
		{Preference, sure, true, saying(`(?:always|never) (?:use|run|write|add|put|call|commit|import|keep|return|log|push|edit|wrap|prefer|include|name|store|mock|touch|merge|check|pass)`, `(?:i|we) (?:\w+ly |much |always )?prefer`, `(?:don't|do not) ever`, `in this (?:repo|repository|project|codebase),? we`)},
		{TechChoice, likely, false, saying(`(?:us(?:e|es|ed|ing)|pick(?:ed|ing)?|switch(?:ed|ing)?|mov(?:ed|ing)|kept|keep(?:s|ing)?|adopt(?:ed|ing)?|stor(?:e|es|ed|ing)|went|made|put|buil[dt]|run(?:s|ning)?) .{1,90} `+instead,
			`(?:pick(?:ed)?|selected|choos(?:e|ing)|chosen|prefer(?:red)?) .{1,60} over`, `(?:switch(?:ed|ing)|migrat(?:ed|ing)|mov(?:ed|ing)) (?:\S+ ){0,5}from .{1,50} to`, `(?:replac(?:ed|ing)|swapped) .{1,60} (?:with|for)`, we+` (?:picked|adopted|adopting|pinned|dropped|dropping|switched|switching)`)},
		{RootCause, likely, false, saying(failed+` .{0,80}because`, `(?:was|is|were|are) caused by`, `(?:which|that|this)(?: is|'s) why .{0,60}`+failed, `the reason .{1,80} (?:is|was) that`, `the (?:issue|problem) was`)},
		{Tradeoff, likely, false, saying(`(?:downside|drawback|catch|cost|price)(?: \S+){0,5}? (?:is|was)`, `at the (?:cost|expense|price) of`, `in exchange for`, `trades .{1,60} for`, `sacrific(?:e|es|ed|ing)`)},
		{Architecture, likely, false, saying(`deliberately`, `intentionally`, `on purpose`, `by design`, `source of truth`, `(?:was|were) chosen`)},
		{Convention, likely, false, saying(`(?:must|should) (?:always|never)`, `^(?:all|every|new|each) .{1,60} (?:must|should|has to|have to|needs? to)`, `we (?:always|never|don't use|do not use|only use)`, `^(?:please )?(?:always|never) \w+`)},
		{TechChoice, doubtful, false, saying(instead, `(?:us(?:e|ed|ing)|keep(?:ing)?|kept|stay(?:s|ing)?|pin(?:ned|ning)?) .{1,100} `+reason, `(?:better|best|right) (?:fit|choice|option|approach|call)`, `we(?:'ll| will) (?:use|keep|store|split|stay)`, `won out`, `wins`)},
		{Discovery, doubtful, false, saying(`silently`, `undocumented`, `(?:found|reali[sz]ed|noticed|confirmed) that`, `(?:does not|doesn't|don't|do not) (?:actually|support|honou?r|respect|guarantee)`, `only works`, `surprising(?:ly)?`, `contrary to`, `despite (?:the|what|its)`, `worth (?:knowing|remembering|noting)`, `beware`)},
		{RootCause, doubtful, false, saying(`(?:causing|caused|causes|led to|leading to|which explains|hence the) .{0,50}(?:`+trouble+`|`+failed+`|fail)`, `found (?:it|the (?:bug|cause|problem|issue)):`)},
		{Preference, doubtful, true, saying(`^(?:please )?(?:don't|do not|avoid|stop) (?:us|add|writ|put|import|mock|commit)\w*`, `(?:i|we)(?:'d| would) rather`, `(?:i|we) (?:don't |do not )?(?:like|want) .{1,60} (?:over|not|always|never|every|all)`, `must`)},
	}
})

// signs are the other things that a sentence is looked at for.
var signs = sync.OnceValue(func() (s struct{ reason, explains, refers, unsettled, hedged, passing, chore phrase }) {
	s.reason = saying(reason)
	// explains and refers tie a sentence to the one before it.
	s.explains = saying(`^(?:it|it's|its|this|that|that's|they|so|because|otherwise|the (?:reason|fix|alternative|downside|upside))`)
	s.refers = saying(`^(?:it|this|that|that's|which|so|the (?:trade-?off|downside|drawback|catch|cost))`)
	// unsettled sentences ask, suppose, deny or quote.
	s.unsettled = saying(`^(?:if|unless|once|when you|suppose|assuming|should (?:i|we)|would you|do you|whether|either|option \w+|one option|another option|alternatively|for example|e\.g)`,
		`(?:i|we|you) (?:could|might|may|can either|can also)`, `you (?:can|would|'d|decided|chose|prefer)`, `let me know`, `up to you`, `your call`,
		`(?:not|haven't|hasn't|never|before|until|cannot|can't|couldn't|yet to)(?: \w+){0,3} (?:decided?|agreed?|settled?|chosen?|sure|know|found|find|identified|determined?|confirm(?:ed)?)`,
		`(?:is|was|remains) (?:still )?(?:unknown|unclear|undecided|open|pending)`, `whether`, `(?:find|identify|determine|investigate|locate|understand|look for|looking for) the (?:\w+ )?(?:cause|culprit)`,
		`(?:comment|docs?|readme|message|ticket|article|post|output|log|string|text) (?:says|reads|claims|states)`, `sorry`, `apologi[sz]e`, `my mistake`)
	s.hedged = saying(`maybe`, `perhaps`, `probably`, `possibly`, `likely`, `might`, `may be`, `could be`, `seems?`, `appears?`, `looks like`, `i (?:think|suspect|guess|believe|wonder)`, `my guess`, `lean(?:ing)?`, `i'd`, `recommend`, `suggest`, `consider(?:ing)?`)
	// passing and chore sentences are about the conversation and its steps, and of no use after it.
	s.passing = saying(`for now`, `for the moment`, `temporar(?:y|ily)`, `this (?:time|once|session|run|reply|answer)`, `today`, `typo`, `nothing (?:to|needs)`, `already`, `was fine`, `false alarm`)
	s.chore = saying(`^(?:(?:ok|okay|now|next|first|then|so|good|great),? )*(?:let me|let's (?:see|check|look|run|try|start|read))`,
		`(?:i'll|i will|i'm going to|i need to|decided to|chose to|opted to)(?: \w+ly| first| now| just| also)? (?:start|begin|look|check|read|re-?run|run|search|grep|open|try|take|inspect|investigate|verify|see|review|examine|wait|ask|skim|list|print|summari[sz]e)`,
		`(?:use|using|used) (?:the )?(?:grep|rg|ripgrep|glob|read|edit|bash|sed|cat|find|search)`)
	return s
})

// topics gives, for each tag, the starts of the words that suggest it.
var topics = [...]struct{ tag, words string }{
	{"auth", "authent authoriz oauth jwt login"},
	{"database", "sql postgres mysql migration database transaction"},
	{"api", "endpoint graphql grpc webhook openapi"},
	{"caching", "cache caching redis"},
	{"testing", "test mock fixture flak"},
	{"performance", "latency throughput slow faster performance"},
	{"security", "security csrf xss injection encrypt"},
	{"concurrency", "deadlock mutex goroutine thread concurren"},
	{"deployment", "deploy docker kubernetes terraform"},
}
