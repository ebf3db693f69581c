# From the repository's root:
#   docker build -f deploy/Dockerfile -t sudokubot .
#   docker run -d --restart unless-stopped --stop-timeout 30 --memory 512m --env-file .env -v sudokubot:/data sudokubot

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -ldflags="-s -w" -o /out/sudokubot ./cmd/sudokubot \
    && mkdir /out/data

# This base holds little more than certificates, time zones and a user.
FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=build /out/sudokubot /usr/local/bin/sudokubot
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
# The default database, sudoku.db, lands here.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/usr/local/bin/sudokubot"]
CMD ["run"]
