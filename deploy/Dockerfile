# From the root of the checkout:  docker build --file deploy/Dockerfile --tag mansfield .

FROM rust:1.95-bookworm AS built
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/source/target \
    cargo build --locked --release --bin mansfield \
    && strip target/release/mansfield \
    && deploy/image-root.sh /image target/release/mansfield

# No shell and no package manager. Build it again to take a new C library or new authorities.
FROM scratch
COPY --from=built /image /
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
ENV PATH=/bin MANSFIELD_LISTEN=0.0.0.0:8080
EXPOSE 8080
ENTRYPOINT ["/bin/mansfield"]
CMD ["--help"]
