package terms

import "strings"

// stopWords are the words of English and of programming languages that tell no declaration from another.
var stopWords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`
		about also an and any are as at be been being but by can could did do does each for from
		had has have how if in into is it its may me must my no not of on or our should so such
		than that the their them then there these they this those to via was we were what when
		where whether which who why will with would you your
		const def elif else false func let nil none null return self true var`) {
		set[word] = true
	}
	return set
}()

// synonymStems maps the stems of programmers' abbreviations, and of forms that
// the stemmer leaves apart, to the stem of the first word of their group.
var synonymStems = func() map[string]string {
	stems := map[string]string{}
	for group := range strings.SplitSeq(`
		address addr, allocate alloc, application app, argument arg, asynchronous async asynchronously,
		attribute attr, authenticate auth, boolean bool, buffer buf, build built, calculate calc,
		certificate cert, character char, child children, column col, command cmd, compare cmp comparison,
		configure config conf cfg, connection conn, context ctx, convert conversion conv, database db,
		declare decl, define definition, delete del, dependency dep, destination dest dst,
		dictionary dict, directory dir, document doc, element elem, environment env, error err,
		evaluate eval, exception exc, execute exec, expression expr, find found, format fmt,
		function fn, generate gen, implement impl, index idx indices, information info, initialize init initialise,
		integer int, length len, library lib, manager mgr, maximum max, message msg, minimum min,
		number num, object obj, option opt, package pkg, parameter param, password passwd, pointer ptr,
		previous prev, property prop, reference ref, regex regexp, register registration, repository repo,
		request req, resolve resolution, response resp res, send sent, source src, specification spec,
		statement stmt, string str, subscribe subscription, synchronous sync synchronously, temporary temp tmp,
		utility util, value val, verify verification, write written`, ",") {
		words := strings.Fields(group)
		for _, word := range words[1:] {
			stems[englishStem(word)] = englishStem(words[0])
		}
	}
	return stems
}()
