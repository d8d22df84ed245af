FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/ponytable \
    && /opt/ponytable/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/ponytable /opt/ponytable
RUN useradd --uid 10001 --no-create-home ponytable && install -d -o ponytable -m 700 /data
ENV PATH=/opt/ponytable/bin:$PATH PONYTABLE_DATA=/data
USER ponytable
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=60s --timeout=15s --start-period=120s CMD ["ponytable", "health"]
ENTRYPOINT ["ponytable"]
CMD ["run"]
