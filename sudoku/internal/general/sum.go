package general

// A sum says that the digits of some groups, times their weights, add up to a total.
type sum struct {
	groups []group
	total  int
}

// A span is what a group's cells can add up to, before they are weighted.
type span struct {
	sets        bitSet
	least, most int
}

// split divides cells into few groups of a weight, and appends them to groups.
func (s *Solver) split(groups []group, cells bitSet, weight int) []group {
	for !cells.empty() {
		clique := s.largestClique(cells)
		groups, cells = append(groups, newGroup(clique, weight)), cells.without(clique)
	}
	return groups
}

// largestClique returns many of cells that are all peers.
func (s *Solver) largestClique(cells bitSet) (best bitSet) {
	most := 0
	for _, clique := range s.cliques {
		if shared := clique.and(cells); shared.len() > most {
			best, most = shared, shared.len()
		}
	}
	for c := range best.all {
		cells = cells.and(s.peers[c])
	}
	for ; !cells.empty() && most < s.size; most++ {
		c := cells.first()
		best, cells = best.or(only[c]), cells.and(s.peers[c])
	}
	return best
}

func (s *Solver) addSum(groups []group, total int) {
	if g := &groups[0]; len(groups) == 1 && g.weight == 1 {
		s.addDistinct(g.cells, g.catalog.between(total, total))
		return
	}
	var cells bitSet
	for _, g := range groups {
		cells = cells.or(g.cells)
	}
	s.add(&sum{groups, total}, cells)
}

func (k *sum) narrow(s *Solver) bool {
	lacking, spare := k.total, -k.total // How far the least sum falls short of the total, and the greatest passes it.
	spans := s.spans[:len(k.groups)]
	for i := range spans {
		g, p := &k.groups[i], &spans[i]
		if g.n == 1 {
			digits := s.digits[g.list[0]]
			p.least, p.most = lowest(digits), highest(digits)
		} else {
			sets := s.possible(g, g.catalog.below[46])
			if sets.empty() {
				return false
			}
			*p = span{sets, int(g.catalog.sums[sets.first()]), int(g.catalog.sums[sets.last()])}
		}
		lacking -= min(g.weight*p.least, g.weight*p.most)
		spare += max(g.weight*p.least, g.weight*p.most)
	}
	if lacking < 0 || spare < 0 {
		return false
	}
	for i := range spans {
		g, p := &k.groups[i], &spans[i]
		// A change of one digit moves a sum by 8 at most, so with that much room every candidate is of use.
		weight := max(g.weight, -g.weight)
		if weight*min(p.most-p.least, 8) <= min(lacking, spare) {
			continue
		}
		up, down := lacking, spare // How far the group's sum may rise from its least, and fall from its most.
		if g.weight < 0 {
			up, down = down, up
		}
		if weight > 1 {
			up, down = up/weight, down/weight
		}
		least, most := max(p.most-down, p.least), min(p.least+up, p.most)
		if g.n == 1 {
			s.keep(g.list[0], (2<<most-1)&^(1<<least-1))
		} else if !s.fit(g, p.sets.and(g.catalog.between(least, most))) {
			return false
		}
	}
	return true
}
