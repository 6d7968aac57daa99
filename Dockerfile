FROM golang:1.26 AS build
WORKDIR /src
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags '-s -w' -o /image/mc47 ./cmd/mc47 \
 && CGO_ENABLED=0 make licenses LICENSES=/image/licenses \
 && mkdir -p /empty/data

FROM scratch
COPY --from=build /image/ /
# Online mode checks the session server's certificate.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /empty/ /
USER 65532:65532
WORKDIR /data
VOLUME /data
EXPOSE 25565
ENTRYPOINT ["/mc47"]
CMD ["serve"]
