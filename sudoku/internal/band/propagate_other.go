//go:build !amd64 || purego

package band

func propagate(dst, src *board, bias *bias, cell uint8, drop uint16) verdict {
	return propagatePortable(dst, src, bias, cell, drop)
}
