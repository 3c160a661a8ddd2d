# Built by packaging/flatpak/build, which first gathers the sources and the crates.
id: app.athanor.Athanor
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
sdk-extensions:
  - org.freedesktop.Sdk.Extension.rust-stable
command: athanor-gtk
finish-args:
  - --socket=wayland
  - --socket=fallback-x11
  - --share=ipc
  - --device=dri
  - --socket=pulseaudio
  # Only for a league that the player has joined.
  - --share=network
build-options:
  append-path: /usr/lib/sdk/rust-stable/bin
modules:
  - name: athanor
    buildsystem: simple
    sources:
      - type: dir
        path: ../../target/flatpak/source
    build-commands:
      - cargo build --release --frozen --features athanor/sound -p athanor -p athanor-gtk
      - install -D -t $FLATPAK_DEST/bin target/release/athanor target/release/athanor-gtk
      - install -Dm644 -t $FLATPAK_DEST/share/applications frontend-gtk/data/$FLATPAK_ID.desktop
      - install -Dm644 -t $FLATPAK_DEST/share/icons/hicolor/scalable/apps frontend-gtk/data/$FLATPAK_ID.svg
      - install -Dm644 frontend-gtk/data/$FLATPAK_ID.mime.xml $FLATPAK_DEST/share/mime/packages/$FLATPAK_ID.xml
      - install -Dm644 -t $FLATPAK_DEST/share/metainfo $FLATPAK_ID.metainfo.xml
      - install -Dm644 -t $FLATPAK_DEST/share/licenses/$FLATPAK_ID LICENSE-* linked-by-*
