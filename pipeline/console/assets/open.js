// A link or a reload cannot bear the login's key, so it gets an empty page, and this asks again with the key.
// It holds the parser up meanwhile, so that focus, scrolling and history work as for a page that came at once.
{
  const request = new XMLHttpRequest();
  request.open("GET", location.href, false);
  request.setRequestHeader("Accept", "text/html");
  request.setRequestHeader("X-Pipeline-Key", localStorage.getItem("key") ?? "none");
  request.send();
  history.replaceState(null, "", request.responseURL + location.hash);
  if (request.getResponseHeader("Content-Type")?.startsWith("text/html")) {
    document.write(request.responseText);
  } else {
    document.write("<pre></pre>");
    document.querySelector("pre").textContent = request.responseText;
  }
}
