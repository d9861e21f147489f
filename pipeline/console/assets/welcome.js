// The login's key is handed over once, to this origin alone.
localStorage.setItem("key", document.body.dataset.loginKey);
location.replace(document.querySelector("a").href);
