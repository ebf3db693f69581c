package handler

import "context"

func forgetRoutes() []route {
	return []route{
		{name: "/sudoku forget-me", handle: (*Handler).forgetMe, access: anywhere},
		{name: "forget", handle: (*Handler).forget, access: anywhere, slow: true},
	}
}

func (*Handler) forgetMe(_ context.Context, r *request) (reply, error) {
	return private(r.view().ConfirmForget()), nil
}

func (h *Handler) forget(ctx context.Context, r *request) (reply, error) {
	return r.next(r.say("forget.done")), h.Play.Forget(ctx, r.caller)
}
