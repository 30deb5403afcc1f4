#include "platform/web/other_way.h"

#include "image/base64.h"
#include "platform/web/browser.h"

namespace hitbox {
namespace {

emscripten::val offerTitled(const std::string& title) {
    emscripten::val offer = emscripten::val::object();
    offer.set("title", title);
    offer.set("copy", tr("Copy"));
    offer.set("copied", tr("Copied"));
    offer.set("close", tr("Close"));
    return offer;
}

void putFileIn(emscripten::val& offer, const NamedFile& file) {
    if (file.name.ends_with(".png")) {
        offer.set("advice", tr("To keep the picture, right-click it or hold a finger on it, and save or copy it."));
        offer.set("picture", pngAddress(file.bytes));
    } else if (file.bytes.find('\0') == std::string::npos) {
        offer.set("advice",
                  tr("To keep it, copy this text, paste it into a text editor, and save it as {}.", file.name));
        offer.set("text", file.bytes);
    } else {
        offer.set("advice", tr("To save {}, open this address in a tab of its own, and do the same there.", file.name));
        offer.set("text", browser().call<std::string>("address"));
    }
}

}  // namespace

void downloadOrOffer(const NamedFile& file) {
    const auto permission = browser().call<std::string>("downloads");
    if (permission != "refused") {
        const auto* bytes = reinterpret_cast<const uint8_t*>(file.bytes.data());
        browser().call<void>("download", file.name,
                             emscripten::val(emscripten::typed_memory_view(file.bytes.size(), bytes)));
    }
    if (permission == "allowed") return;

    emscripten::val offer =
        offerTitled(permission == "refused" ? tr("This site does not let Hitbox save files")
                                            : tr("No download? This site may not let Hitbox save files"));
    if (permission != "refused") offer.set("arrived", tr("The file arrived"));
    putFileIn(offer, file);
    browser().call<void>("offerOtherWay", offer);
}

void copyOrOffer(const std::string& text) {
    emscripten::val offer = offerTitled(tr("The browser did not let Hitbox copy this"));
    offer.set("advice", tr("Copy it from here instead."));
    offer.set("text", text);
    browser().call<void>("setClipboard", text, offer);
}

}  // namespace hitbox
