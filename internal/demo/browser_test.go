package demo_test

import (
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"github.com/sudokubot/sudokubot/internal/demo/demotest"
)

func TestPlayingInABrowser(t *testing.T) {
	t.Parallel()
	sb, url := start(t)
	page := demotest.Open(t, url+"?player=Nobody", demotest.Phone)
	page.Screenshot("empty")
	page.Click(demotest.Start, "")
	page.WaitText("by @Player 1")

	page.Press("Play")
	page.WaitText("Only you can see this")
	page.Screenshot("pad")
	page.Press("Type")
	page.Screenshot("form")
	page.Submit("C5 7")
	contains(t, page.Text(demotest.PrivateMessages), "Typed C5 7")
	page.Press("Check")
	contains(t, page.Text(demotest.PublicMessages), "Used Check")
	page.Press("Picture")
	page.Wait(`(selector) => document.querySelector(selector)?.naturalWidth === 600`, demotest.Pictures)
	equal(t, "alt text", page.Eval(`(selector) => document.querySelector(selector).alt`, demotest.Pictures), altText)
	page.Press("Dismiss message")
	page.WaitCount(demotest.PrivateMessages, 1)

	page.As("Player 2")
	page.WaitCount(demotest.Messages, 1)
	page.SetLocale("zh-CN")
	for _, channel := range []string{demotest.Thread, demotest.DM, demotest.Channel} {
		page.Go(channel)
		page.Send("/sudoku move " + channel)
		page.WaitText("Moved " + channel + " in zh-CN")
	}
	page.WaitCount(demotest.Messages, 2)
	page.SetLocale("en-US")

	page.Type("/mo")
	page.WaitText("Place digits")
	page.Key(input.Enter)
	page.WaitText("Read as")
	page.Type("/sudoku move C5")
	page.WaitText("Read as C5")
	page.Key(input.Tab, input.Enter)
	page.WaitText("Moved C5! in")

	const hostile = `<img src=x onerror="document.title='x'"><script>alert(1)</script>`
	page.Send(hostile + strings.Repeat("w", 200))
	page.WaitText(hostile)
	equal(t, "overflows a phone", page.Overflows(), false)

	page.Send("/sudoku move")
	page.WaitText("Not sent: the option moves is required.")
	equal(t, "text kept", page.Eval(`() => document.getElementById("input").value`), "/sudoku move")

	page.Resize(demotest.Desktop)
	page.Send("/sudoku new")
	page.WaitText("by @Player 2")
	must(t, sb.SetEndpoints()) // The bot is not on the gateway.
	page.Press("Play")
	page.WaitText("This interaction failed")
	page.Send("/sudoku new")
	page.WaitText("The application did not respond")
	page.Screenshot("desktop")
	page.Type("/sudoku new ")
	page.Click(demotest.Suggestions, "Hard")
	page.WaitText("A partner")
	equal(t, "line", page.Eval(`() => document.getElementById("input").value`), "/sudoku new level:hard ")
	page.Screenshot("menu")
}

func TestMarkdown(t *testing.T) {
	t.Parallel()
	_, url := start(t)
	page := demotest.Open(t, url, demotest.Desktop)
	const draw = `async (text) => {
		const { markdown } = await import("/markdown.js");
		const box = document.createElement("div");
		box.append(...markdown(text, { names: { 1: "Player 1", 2: "general" }, locale: "en-US" }));
		for (const node of box.querySelectorAll("*")) {
			for (const name of node.getAttributeNames()) if (!/^(href|start|datetime)$/.test(name)) node.removeAttribute(name);
		}
		return box.innerHTML;
	}`
	for text, want := range map[string]string{
		"**a** *b* _c_ __d__ ~~e~~":       "<strong>a</strong> <em>b</em> <em>c</em> <u>d</u> <s>e</s>",
		"***a***":                         "<strong><em>a</em></strong>",
		"snake_case_name 2 * 3 * 4 **x":   "snake_case_name 2 * 3 * 4 **x",
		`\*a\* \<@1> \\ \a`:               `*a* &lt;@1&gt; \ \a`,
		"`**a**` `` `b` ``":               "<code>**a**</code> <code>`b`</code>",
		"a\n```\n  1 *2*\n- x\n```\n-# b": "a\n<pre><code>  1 *2*\n- x</code></pre><small>b</small>",
		"```go\nx\n```":                   "<pre><code>x</code></pre>",
		"# a\n### b\n#### c # d":          "<h3>a</h3><h5>b</h5>#### c # d",
		"- a\n- **b**\n3. c\n4. d\ne":     `<ul><li>a</li><li><strong>b</strong></li></ul><ol start="3"><li>c</li><li>d</li></ol>e`,
		"> a\n> > b\nc":                   "<blockquote>a\n&gt; b\n</blockquote>c",
		"||a||":                           "<span><span>a</span></span>",
		"<@1> <#2> <@9> </sudoku new:5>":  "<span>@Player 1</span> <span>#general</span> <span>@unknown-user</span> <span>/sudoku new</span>",
		"[a](javascript:alert(1)) <b>":    "[a](javascript:alert(1)) &lt;b&gt;",
		"[a](https://example.com/x)":      `<a href="https://example.com/x">a</a>`,
		"宫 😀":                             "宫 😀",
	} {
		equal(t, text, page.Eval(draw, text), want)
	}
	contains(t, page.Eval(draw, "<t:1700000000:D> <t:0:R>"), `datetime="2023-11-14T22:13:20.000Z">November 1`, "years ago")
}
