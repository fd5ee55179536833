<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gccai-run">
    <comment>GCC-AI Workbench packed run</comment>
    <icon name="gcc-ai-workbench"/>
    <glob pattern="*.gccai-run"/>
  </mime-type>
</mime-info>
