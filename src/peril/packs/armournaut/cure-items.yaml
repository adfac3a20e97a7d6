templates:
  cure-item:
    about: Stands in for the credits in treating one syndrome, if the patient or the carer has it.

gear:
  acaricides:
    like: cure-item
    about: A spray that kills the parasites, for acarid-infestation.
  prussian-blue-tablets:
    like: cure-item
    about: Tablets that draw out contamination, for radiation-sickness.
  hyperbaric-oxygen-chamber:
    like: cure-item
    tags: [facility]
    about: A pressurised oxygen room, for cold-injury.
  polyvalent-antivenom:
    like: cure-item
    about: A serum against many venoms, for envenomation.
  neuroregenerative-stimulant:
    like: cure-item
    about: A drug that regrows nerves, for repeated-head-trauma.
  bronchodilator-injector:
    like: cure-item
    about: A shot that opens the airways, for silicosis.
  artemisinin-supplements:
    like: cure-item
    about: A course of antimalarials, for blood-parasite.
  hyperbaric-chamber-access:
    like: cure-item
    tags: [facility]
    about: The use of a pressure chamber, for decompression-sickness.
  stem-cell-therapy:
    like: cure-item
    about: A graft of fresh cells, for spinal-autoimmune-disease.
  tetanus-antitoxin:
    like: cure-item
    about: A serum against the toxin, for lockjaw.
  lung-transplant:
    like: cure-item
    about: Donor lungs, for black-lung.
  retinal-prosthesis:
    like: cure-item
    about: An artificial retina, for optic-nerve-damage.
  iv-antibiotic-kit:
    like: cure-item
    about: A drip of antibiotics, for sepsis.
  fluconazole-injector:
    like: cure-item
    about: An antifungal shot, for fungal-overgrowth.
  tympanic-membrane-patch:
    like: cure-item
    about: A repair for an eardrum, for barotrauma.
  rabies-immunoglobulin:
    like: cure-item
    about: Antibodies to the virus, for rabies.
  photorepair-nanodrops:
    like: cure-item
    about: Eye drops that mend burns, for retinal-burn.
  rifampin-injector:
    like: cure-item
    about: An antibiotic shot, for potts-disease.
  acyclovir-infusion:
    like: cure-item
    about: An antiviral drip, for viral-encephalitis.
  heparin-dispenser:
    like: cure-item
    about: A pump of anticoagulant, for clotting-crisis.
  anabolic-steroid-pack:
    like: cure-item
    about: Drugs that rebuild muscle, for wasting.
