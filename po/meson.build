# build-aux/format keeps POTFILES up to date. its/ tells xgettext which parts of the rule sets and
# army lists are text for people.
installable += i18n.gettext('orbat', preset: 'glib', data_dirs: '.')[0]
