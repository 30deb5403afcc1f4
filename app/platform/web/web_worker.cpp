#include "platform/web/web_worker.h"

#include "base/message.h"
#include "platform/host.h"
#include "platform/web/browser.h"

namespace hitbox {
namespace {

class WebWorker final : public ScriptWorker {
public:
    ~WebWorker() override { worker_.call<void>("stop"); }

    void restartIn(ScriptLanguage language, std::string harness) override {
        worker_.call<void>("stop");
        worker_ = browser().call<emscripten::val>(language == ScriptLanguage::Python ? "makePythonWorker"
                                                                                     : "makeScriptWorker");
        worker_.call<void>("restart", harness);
    }
    void post(std::string request, double timeLimitSeconds) override {
        worker_.call<void>("post", request, timeLimitSeconds);
    }

    std::optional<WorkerReply> poll() override {
        const auto reply = worker_.call<emscripten::val>("poll");
        if (reply.isNull()) return std::nullopt;
        using Status = WorkerReply::Status;
        const auto name = reply["status"].as<std::string>();
        if (name == "timed out") return WorkerReply{Status::TimedOut, ""};
        if (name == "out of memory") return WorkerReply{Status::OutOfMemory, ""};
        if (name == "no python") return WorkerReply{Status::Unavailable, tr(kWherePythonIs)};
        if (name == "forbidden") return WorkerReply{Status::Died, tr("this browser does not allow Web Workers")};
        if (name == "not started") return WorkerReply{Status::Died, tr("the Web Worker could not start")};
        return WorkerReply{name == "answered" ? Status::Answered : Status::Died, reply["text"].as<std::string>()};
    }

private:
    emscripten::val worker_ = browser().call<emscripten::val>("makeScriptWorker");
};

}  // namespace

std::unique_ptr<ScriptWorker> makeWebWorker() {
    return std::make_unique<WebWorker>();
}

}  // namespace hitbox
