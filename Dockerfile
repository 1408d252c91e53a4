FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --locked --release --package defilade-server

FROM debian:bookworm-slim
# Mail and webhooks need the certificates.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /source/target/release/defilade-server /usr/local/bin/
RUN install --directory --owner=10001 --group=10001 /data
USER 10001:10001
WORKDIR /data
ENV DEFILADE_LISTEN=0.0.0.0:7700
EXPOSE 7700
ENTRYPOINT ["defilade-server"]
