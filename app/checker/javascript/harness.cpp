#include "checker/javascript/harness.h"

namespace hitbox {

std::span<const EmbeddedFile> parserFiles();

std::string javaScriptHarness() {
    std::string script = "(() => {\n'use strict';\nconst babelExports = {};\n((exports) => {\n";
    script.append(parserFiles().front().bytes).append("\n})(babelExports);\n");
    for (const EmbeddedFile& file : harnessFiles()) script += file.bytes;
    return script + "return handle;\n})()";
}

}  // namespace hitbox
