package locale

import "strings"

// Templates returns the messages whose IDs begin with prefix, by the rest of their
// ID, with their placeholders unfilled and in their "other" form. It is for a
// reader that fills them itself, such as a web page. It reads the catalogues anew, so keep the result.
func (l Language) Templates(prefix string) map[string]string {
	messages, err := l.messages()
	if err != nil {
		panic(err) // The catalogues are embedded, and a test reads them.
	}
	templates := make(map[string]string)
	for _, m := range messages {
		if id, ok := strings.CutPrefix(m.ID, prefix); ok {
			templates[id] = m.Other
		}
	}
	return templates
}
