module.exports = { skipFiles: ["test"], istanbulReporter: ["text", "html", "json-summary"] };
