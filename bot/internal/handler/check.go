package handler

import "context"

func checkRoutes() []route {
	return []route{
		{name: "/sudoku check", handle: (*Handler).check, options: options(text("cell"))},
		{name: "check", handle: (*Handler).check},
		{name: "check-which", handle: (*Handler).checkWhich},
	}
}

// check says how many entries are wrong, or whether one is.
func (h *Handler) check(ctx context.Context, r *request) (reply, error) {
	if r.Options["cell"] != "" {
		return h.checkCell(ctx, r)
	}
	g, err := h.Play.Check(ctx, r.who, r.game)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().Check(&g)), nil
}

func (h *Handler) checkCell(ctx context.Context, r *request) (reply, error) {
	c, err := readCell(r.Options["cell"])
	if err != nil {
		return reply{}, err
	}
	g, err := h.Play.CheckCell(ctx, r.who, r.game, c)
	if err != nil {
		return reply{}, err
	}
	return private(r.view().CheckCell(&g, c)), nil
}

func (h *Handler) checkWhich(ctx context.Context, r *request) (reply, error) {
	g, err := h.Play.Check(ctx, r.who, r.game) // The board may have changed since the count.
	if err != nil {
		return reply{}, err
	}
	return r.next(r.view().CheckWhich(&g)), nil
}
