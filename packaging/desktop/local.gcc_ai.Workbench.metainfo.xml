<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.gcc_ai.Workbench</id>
  <name>GCC-AI Workbench</name>
  <summary>See inside GCC, tune it with evidence, and repair code</summary>
  <metadata_license>0BSD</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      A workbench for compiler researchers, teachers, and people who review repairs. It runs a
      plugin in your own GCC, and shows the evidence for every result.
    </p>
    <ul>
      <li>Follow a function from source to assembly, pass by pass</li>
      <li>Measure passes and flags against a control, and write a tested policy for your build</li>
      <li>Review repairs of broken C and C++ as diffs, with their checks</li>
      <li>Watch a C compiler compile itself, and prove the fixpoint</li>
    </ul>
  </description>
  <launchable type="desktop-id">gcc-ai-workbench.desktop</launchable>
  <provides>
    <binary>gcc-ai-workbench</binary>
    <binary>gcc-ai</binary>
    <binary>selfcc</binary>
    <mediatype>application/x-gccai-run</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
