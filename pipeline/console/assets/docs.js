SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#docs",
  validatorUrl: null,
  requestInterceptor(request) {
    request.headers["X-Pipeline-Key"] = localStorage.getItem("key") ?? "";
    return request;
  },
});
