"""The browser that WebKitWebDriver starts: webkit_window.py DOWNLOADS_FOLDER WIDTH HEIGHT

WebKit's own MiniBrowser would ask in a dialog where to put each download.
"""
import sys
from pathlib import Path

import gi

gi.require_versions({"Gtk": "3.0", "WebKit2": "4.1"})
from gi.repository import Gtk, WebKit2  # noqa: E402


def main(downloads, width, height):
    context = WebKit2.WebContext.new_ephemeral()
    context.set_automation_allowed(True)
    view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
    window = Gtk.Window(title="WebKit", default_width=width, default_height=height, child=view)

    def save(download, name):
        download.set_destination((downloads / name).as_uri())
        return True

    def start_session(_, session):
        about = WebKit2.ApplicationInfo.new()
        about.set_name("WebKit")
        session.set_application_info(about)
        session.connect("create-web-view", lambda _: view)

    context.connect("download-started", lambda _, download: download.connect("decide-destination", save))
    context.connect("automation-started", start_session)
    window.show_all()
    view.load_uri("about:blank")
    view.grab_focus()
    Gtk.main()


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
