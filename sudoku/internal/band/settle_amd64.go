//go:build !purego

package band

import "golang.org/x/sys/cpu"

// settle is settlePortable, by the fastest means that this processor has.
func settle(dst, src *board, bias *bias, cell uint8, drop uint16) verdict {
	if cpu.X86.HasAVX2 {
		return settleAVX2(dst, src, bias, cell, drop)
	}
	return settlePortable(dst, src, bias, cell, drop)
}

//go:noescape
func settleAVX2(dst, src *board, bias *bias, cell uint8, drop uint16) verdict
