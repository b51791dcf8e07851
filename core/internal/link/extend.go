package link

// An Addition is an edge that the resolver cannot see, such as one that a framework makes of a string.
type Addition struct {
	// Target has no End.
	Target Target
	Site   Site
}

// Extend returns f with more edges. Like an amended file, it is only for reading.
func (f *File) Extend(additions []Addition) *File {
	var edges edgeSet
	for i, t := range f.Links.Targets {
		for _, site := range f.Links.SitesOf(i) {
			edges.add(Target{Key: t.Key, Variant: t.Variant}, site)
		}
	}
	for _, a := range additions {
		edges.add(a.Target, a.Site)
	}
	extended := *f.Links
	extended.Targets, extended.Sites = edges.drain()
	return &File{f.Unit, &extended}
}
