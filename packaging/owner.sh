# shellcheck shell=bash disable=SC2034
# What only the project's owner knows. The packages leave out whatever is empty.

# The project's page, such as https://example.org/athanor
homepage=
# The folder in which docs/images is published, for the screenshots in a software centre.
images=
# Such as 'A Name <name@example.org>'. Debian demands one, so until then it is an address that cannot exist.
maintainer='The Athanor contributors <nobody@athanor.invalid>'
