// Package sandbox is a strict stand-in for Discord on loopback. A bot reaches
// it over real HTTP and WebSocket, while Go code plays the people:
//
//	sb, err := sandbox.New(sandbox.Options{})
//	// Start the bot with sb.URL() and sb.Token(), then:
//	err = sb.WaitReady()
//	general := sb.NewServer("Club").NewChannel("general")
//	player := sb.NewUser("Player 1").In(general)
//	board, err := player.Do(sandbox.Slash("/sudoku new level:easy"))
//	pad, err := player.Do(sandbox.Press(board.Message, "Play"))
//
// It refuses what Discord's documentation says is refused, with the same codes
// and bodies, and takes the stricter reading where that leaves a choice. What
// the bot should have known better than to send is kept as a [Violation].
// What it could not have known, such as a deleted message, is only refused.
//
// It models what the bot uses, on version 10 of the API: messages with rows of
// buttons, forms of text inputs, global slash and message commands, attachments
// with their signed links, and user install. Any other route, field or opcode is
// a violation, and so is a message that could ping. Only the global rate limit is
// kept, and identifies are not spaced out; a [Fault] stands in for any other refusal.
//
// Everything here is safe for concurrent use. Package sandboxtest adds
// shorthands for tests, and checks against Discord's OpenAPI file.
package sandbox
