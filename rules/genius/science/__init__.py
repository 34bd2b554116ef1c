"""Mad science: wonders, analysis, surgery, capacitors and the traffic in Mania."""
