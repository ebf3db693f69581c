//go:build !amd64 || purego

package band

func settle(dst, src *board, bias *bias, cell uint8, drop uint16) verdict {
	return settlePortable(dst, src, bias, cell, drop)
}
