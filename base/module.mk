SOURCES += $(call sources_in,base)
PULL_ENGINE = $(if $(shell grep -rl 'Engine director_engine' $(srcdir)/engines/director),-u director_engine)
