package game

// Preferences are how a player likes their own messages, in every server.
type Preferences struct {
	Style Style // Empty to follow the channel's.
	Dark  bool  // Pictures are drawn light on dark.
}
