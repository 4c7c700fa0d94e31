<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-devs-model">
    <comment>DEVS model</comment>
    <sub-class-of type="text/plain"/>
    <icon name="devs-studio"/>
    <glob pattern="*.devs"/>
  </mime-type>
</mime-info>
