#include "platform/worker/script_engine.h"

#include <memory>

namespace hitbox {
namespace {

using EngineString = std::unique_ptr<OpaqueJSString, decltype(&JSStringRelease)>;

EngineString engineString(const std::string& text) {
    return {JSStringCreateWithUTF8CString(text.c_str()), JSStringRelease};
}

}  // namespace

ScriptEngine::ScriptEngine(const std::string& harness) : context_(JSGlobalContextCreate(nullptr)) {
    JSValueRef exception = nullptr;
    const JSValueRef value = JSEvaluateScript(context_, engineString(harness).get(), nullptr, nullptr, 1, &exception);
    if (exception != nullptr || !JSValueIsObject(context_, value)) {
        harnessError_ = exception != nullptr ? textOf(exception) : "the harness is not a function";
        return;
    }
    handler_ = JSValueToObject(context_, value, nullptr);
    JSValueProtect(context_, handler_);
}

WorkerReply ScriptEngine::answer(const std::string& request) {
    if (handler_ == nullptr) return {WorkerReply::Status::Died, harnessError_};
    const JSValueRef argument = JSValueMakeString(context_, engineString(request).get());
    JSValueRef exception = nullptr;
    const JSValueRef result = JSObjectCallAsFunction(context_, handler_, nullptr, 1, &argument, &exception);
    if (result == nullptr) return {WorkerReply::Status::Died, exception != nullptr ? textOf(exception) : "no answer"};
    return {WorkerReply::Status::Answered, textOf(result)};
}

std::string ScriptEngine::textOf(JSValueRef value) const {
    const EngineString string(JSValueToStringCopy(context_, value, nullptr), JSStringRelease);
    if (!string) return "";
    std::string text(JSStringGetMaximumUTF8CStringSize(string.get()), '\0');
    const size_t withTerminator = JSStringGetUTF8CString(string.get(), text.data(), text.size());
    text.resize(withTerminator > 0 ? withTerminator - 1 : 0);
    return text;
}

}  // namespace hitbox
