FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /out/suavez . \
    && scripts/licenses /out/THIRD-PARTY-LICENSES.txt \
    && cp LICENSE /out/ \
    && mkdir /data

FROM scratch
COPY --from=build /out/ /
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV SUAVEZ_DATA_DIR=/data
VOLUME /data
EXPOSE 8642
ENTRYPOINT ["/suavez"]
CMD ["serve", "--lan"]
