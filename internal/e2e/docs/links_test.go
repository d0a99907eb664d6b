package main

import (
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
)

var (
	markdown = goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe()))
	target   = regexp.MustCompile(`<\w[^<>]*\s(?:href|src)=["']?([^"'\s>]*)`)
)

// deadLinks returns a line for each link of a page that would be dead on GitHub, the Terraform Registry or OpenTofu's.
func (all pages) deadLinks(t *testing.T, name string) (dead []string) {
	t.Helper()
	var rendered strings.Builder
	require.NoError(t, markdown.Convert([]byte(all[name]), &rendered))
	for _, match := range target.FindAllStringSubmatch(rendered.String(), -1) {
		if why := all.whyDead(name, match[1]); why != "" {
			dead = append(dead, match[1]+": "+why)
		}
	}
	return dead
}

// whyDead trusts an absolute URL, because the tests use no network.
func (all pages) whyDead(from, link string) string {
	address, err := url.Parse(link)
	if err != nil {
		return err.Error()
	}
	to := from
	if address.Path != "" {
		to = path.Join(path.Dir(from), address.Path)
	}
	switch page, exists := all[to]; {
	case address.Host != "" || address.Scheme == "mailto":
		return ""
	case from == index && address.Path != "":
		return "the Terraform Registry serves the index from the folder above"
	case strings.Contains(link, "/"):
		return "OpenTofu's registry does not rewrite a link with a slash"
	case !exists:
		return "GitHub has no such page"
	case !strings.Contains(all[from], "]("+link+")"):
		return "OpenTofu's registry rewrites only links of the form [text](target)"
	case address.Fragment != "" && !strings.Contains(page, `<a id="`+address.Fragment+`">`):
		return `OpenTofu's registry finds only an anchor written as <a id="…">, and not a heading`
	}
	return ""
}

func TestNoLinkIsDead(t *testing.T) {
	all := readPages(t)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		for _, link := range all.deadLinks(t, name) {
			t.Errorf("docs/%s links to %s", name, link)
		}
	}
}

func TestWhichLinksAreDead(t *testing.T) {
	const guide = "guides/a.md"
	for _, c := range []struct{ from, text, why string }{
		{guide, "[x](b.md) [x](b.md#marked) [x](https://example.com/a) <https://example.com>", ""},
		{guide, "`[x](gone.md)`\n```\n<a href=\"gone.md\">[x](gone.md)\n```", ""},
		{index, `[x](#here) <a id="here"></a>`, ""},
		{index, "[x](guides/b.md)", "folder above"},
		{guide, "[x](../functions/f.md)", "slash"},
		{guide, "| x |\n|---|\n| [`x`](./b.md) |", "slash"},
		{guide, "[x](/docs/guides/b.md)", "slash"},
		{guide, "[x](b)", "no such page"},
		{guide, "[x](B.md)", "no such page"},
		{guide, "[x](f.md)", "no such page"},
		{guide, "![x](picture.png)", "no such page"},
		{guide, "[x][y]\n\n[y]: b.md", "of the form"},
		{guide, `<a href="b.md">x</a>`, "of the form"},
		{guide, "[x](b.md#heading)", "anchor"},
		{guide, "[x](#marked)", "anchor"},
	} {
		all := pages{c.from: c.text, "guides/b.md": "# Heading\n<a id=\"marked\"></a>", "functions/f.md": ""}
		if dead := all.deadLinks(t, c.from); c.why == "" {
			assert.Empty(t, dead, c.text)
		} else if assert.Len(t, dead, 1, c.text) {
			assert.Contains(t, dead[0], c.why)
		}
	}
}
