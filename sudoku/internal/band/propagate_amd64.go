//go:build !purego

package band

import "golang.org/x/sys/cpu"

// propagate is propagatePortable, by the fastest means that this processor has.
func propagate(dst, src *board, bias *bias, cell uint8, drop uint16) verdict {
	if cpu.X86.HasAVX2 {
		return propagateAVX2(dst, src, bias, cell, drop)
	}
	return propagatePortable(dst, src, bias, cell, drop)
}

//go:noescape
func propagateAVX2(dst, src *board, bias *bias, cell uint8, drop uint16) verdict
