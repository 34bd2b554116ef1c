FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/igor uv sync --locked --no-dev --no-editable --compile-bytecode

FROM python:3.11-slim
COPY --from=build /opt/igor /opt/igor
RUN useradd --create-home igor && install -d -o igor -m 700 /data
USER igor
ENV PATH=/opt/igor/bin:$PATH IGOR_DATA_DIR=/data
VOLUME /data
ENTRYPOINT ["igor"]
CMD ["run"]
