#include "platform/web/web_worker.h"

#include "platform/web/browser.h"

namespace hitbox {
namespace {

class WebWorker final : public ScriptWorker {
public:
    ~WebWorker() override { worker_.call<void>("stop"); }

    void restart(std::string harness) override { worker_.call<void>("restart", harness); }
    void post(std::string request, double timeLimitSeconds) override {
        worker_.call<void>("post", request, timeLimitSeconds);
    }

    std::optional<WorkerReply> poll() override {
        const auto reply = worker_.call<emscripten::val>("poll");
        if (reply.isNull()) return std::nullopt;
        using Status = WorkerReply::Status;
        const auto name = reply["status"].as<std::string>();
        const Status status = name == "answered"    ? Status::Answered
                              : name == "timed out" ? Status::TimedOut
                                                    : Status::Died;
        return WorkerReply{status, reply["text"].as<std::string>()};
    }

private:
    emscripten::val worker_ = browser().call<emscripten::val>("makeScriptWorker");
};

}  // namespace

std::unique_ptr<ScriptWorker> makeWebWorker() {
    return std::make_unique<WebWorker>();
}

}  // namespace hitbox
